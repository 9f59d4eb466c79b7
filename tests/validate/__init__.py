"""Experiments that test the manual's claims through the real binary."""
