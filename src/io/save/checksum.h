/* CRC-32, as in gzip and PNG. */
#ifndef IO_SAVE_CHECKSUM_H
#define IO_SAVE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* Extends the checksum of the bytes so far, which is 0 for none. */
uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size);

#endif
