"""One module an experiment.

Its docstring is the claim. Its `run(lab)` yields findings, and may draw with `lab.plot`.
"""
