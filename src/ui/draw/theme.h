/* The screen's own colours. Each is one of xterm's 256, so the terminal shows it exactly. */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

/* A foreground (fg) or background (bg) colour is 0xRRGGBB, with flags in the higher bits. */
enum {
    COLOUR_BITS = 0xffffff,
    FG_BOLD = 1 << 24,
    BG_MARKED = 1 << 24, /* On a terminal with few colours, the cell is in reverse video. */
    BG_LAZY = 1 << 25,   /* The cell may reach the terminal a few frames late, to save bytes. */
};

enum {
    FG_TEXT = 0xd0d0d0,
    FG_BRIGHT = 0xffffff | FG_BOLD,
    FG_SOFT = 0x949494,
    FG_FAINT = 0x585858,
    FG_TRACK = 0x3a3a3a,
    FG_DARK = 0x121212,
    FG_ACCENT = 0x5fd7d7,
    FG_WARM = 0xffd75f,
    FG_ALERT = 0xff875f,
    FG_GOOD = 0x87d787,

    BG_PLAIN = 0x121212,
    BG_BAR = 0x262626,
    BG_RESTING = 0x303030,
    BG_SELECTED = 0x444444 | BG_MARKED,
    BG_ACCENT = 0x5fd7d7 | BG_MARKED,
    BG_WARM = 0xffd75f | BG_MARKED,
    BG_CURSOR = 0xffffff | BG_MARKED,
};

#endif
