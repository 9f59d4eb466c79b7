#include "io/save/checksum.h"

#define POLYNOMIAL UINT32_C(0xedb88320)

enum { LANES = 8 };

/* table[n][b] is what byte b contributes when n more bytes follow it. */
static void fill_table(uint32_t table[LANES][256])
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte;

        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? POLYNOMIAL : 0);
        table[0][byte] = sum;
    }
    for (int lane = 1; lane < LANES; lane++)
        for (int byte = 0; byte < 256; byte++)
            table[lane][byte] = table[lane - 1][byte] >> 8 ^ table[0][table[lane - 1][byte] & 0xff];
}

uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size)
{
    uint32_t table[LANES][256];
    const uint8_t *at = bytes;

    fill_table(table);
    sum = ~sum;
    for (; size >= LANES; size -= LANES, at += LANES)
        sum = table[7][at[0] ^ (sum & 0xff)] ^ table[6][at[1] ^ (sum >> 8 & 0xff)] ^
              table[5][at[2] ^ (sum >> 16 & 0xff)] ^ table[4][at[3] ^ sum >> 24] ^ table[3][at[4]] ^
              table[2][at[5]] ^ table[1][at[6]] ^ table[0][at[7]];
    for (; size > 0; size--, at++)
        sum = sum >> 8 ^ table[0][*at ^ (sum & 0xff)];
    return ~sum;
}
