/* The screen's own colours. Each is one of xterm's 256, so none shifts on its way to the terminal.
 */
#ifndef UI_THEME_H
#define UI_THEME_H

/* An ink or a paper is 0xRRGGBB, with flags above it. */
enum {
    COLOUR_BITS = 0xffffff,
    INK_BOLD = 1 << 24,
    PAPER_MARKED = 1 << 24, /* Reverse video, where the terminal has no fine backgrounds. */
    PAPER_LAZY = 1 << 25,   /* May reach the terminal a few frames late, to save bytes. */
};

enum {
    INK_TEXT = 0xd0d0d0,
    INK_BRIGHT = 0xffffff | INK_BOLD,
    INK_SOFT = 0x949494,
    INK_FAINT = 0x585858,
    INK_TRACK = 0x3a3a3a,
    INK_DARK = 0x121212,
    INK_ACCENT = 0x5fd7d7,
    INK_WARM = 0xffd75f,
    INK_ALERT = 0xff875f,
    INK_GOOD = 0x87d787,

    PAPER_PLAIN = 0x121212,
    PAPER_BAR = 0x262626,
    PAPER_RESTING = 0x303030,
    PAPER_CHOSEN = 0x444444 | PAPER_MARKED,
    PAPER_ACCENT = 0x5fd7d7 | PAPER_MARKED,
    PAPER_WARM = 0xffd75f | PAPER_MARKED,
    PAPER_CURSOR = 0xffffff | PAPER_MARKED,
};

#endif
