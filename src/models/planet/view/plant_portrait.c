/* A plant, with its roots. A herb is a rosette of leaves, which a trunk lifts into a crown. */
#include "base/memory.h"
#include "models/planet/view/portrait.h"

enum { PART_LEAF = 1 };
enum { BARK = 0x875f3c, ROOT = 0xaf875f, THORN = 0xd7d7af, PLUME = 0xffffff };
enum { BURR = 0xd75f00, POD = 0xffd75f };
enum { SHOOTS = 7, JOINTS = 4, ROOT_ROOM = 6 };

/* What the parts of the figure share. The numbers run from 0 to 1. */
struct figure {
    struct portrait *portrait;
    const double *genes;
    double woody, warm, wet, broad;
    struct spot fork; /* The top of the trunk. */
    struct spot shoots[SHOOTS][JOINTS + 1];
    struct paint leaf;
};

static struct paint fine(uint32_t colour, char ascii)
{
    return (struct paint){ .colour = colour, .ascii = ascii, .fine = true };
}

/* Leaves are bluish in the cold, grey in drought, and tinged with purple when poisonous. */
static uint32_t leaf_colour(const struct figure *figure)
{
    static const uint32_t greens[] = { 0x3c9ba5, 0x00af87, 0x2da03c, 0x5fc328, 0xa0d700 };
    const uint32_t green = colour_along(greens, COUNT_OF(greens), figure->warm);

    return colour_blend(colour_blend(0xafaf6e, green, 0.25 + 0.75 * figure->wet), 0xaf5fd7,
                        0.8 * maths_square(spread(figure->genes[GENE_TOXIN], 0.45, 0.25)));
}

/* In the cold the shoots are stiff and the middle ones longest, as in a fir. In the warmth they
 * arch, as in a palm. */
static void lay_out(struct figure *figure)
{
    const double stature = spread(figure->genes[GENE_HEIGHT], 0.3, 0.15);

    figure->fork = (struct spot){ 0, 1 + 11 * figure->woody, 0.3 + 1.4 * figure->woody };
    for (int shoot = 0; shoot < SHOOTS; shoot++) {
        const double side = (shoot - (SHOOTS - 1) / 2.0) / ((SHOOTS - 1) / 2.0);
        const double length = (13 + 14 * stature - 16 * figure->woody) *
                              (1 - fabs(side) * (0.55 - 0.35 * figure->warm - 0.4 * figure->broad));
        struct spot *joints = figure->shoots[shoot];
        double degrees = 90 - side * (30 + 35 * figure->broad + 20 * figure->woody);

        joints[0] = figure->fork;
        joints[0].radius = 0.4;
        for (int joint = 1; joint <= JOINTS; joint++) {
            const double blade = maths_sin(joint * 0.68) * (0.3 + 1.2 * figure->wet);

            joints[joint] = spot_toward(joints[joint - 1], degrees, length / JOINTS, blade);
            degrees -= side * (34 * figure->warm - 12);
        }
    }
}

static void draw_roots(const struct figure *figure)
{
    const double depth = 1 + (ROOT_ROOM - 1) * spread(figure->genes[GENE_ROOT_DEPTH], 0.3, 0.2);

    for (int side = -1; side <= 1; side++)
        portrait_stroke(figure->portrait, (struct spot){ 0, -0.5, 0.5 },
                        (struct spot){ side * (2 + depth), side ? -0.7 * depth : -depth, 0.2 },
                        (struct paint){ .colour = ROOT });
}

/* A runner creeps to each side, and ends in a young plant. */
static void draw_runners(const struct figure *figure)
{
    const double share = spread(figure->genes[GENE_RUNNERS], 0.38, 0.15);

    for (int side = -1; side <= 1; side += 2) {
        const struct spot end = { side * (8 + 19 * share), 0.8, 1.25 * share };

        portrait_stroke(figure->portrait, (struct spot){ 0, 0.8, 0 }, end, fine(0x5f875f, '_'));
        for (int leaf = -1; leaf <= 1; leaf += 2)
            portrait_stroke(figure->portrait, end, spot_toward(end, 90 + 32 * leaf, 6 * share, 0.4),
                            fine(figure->leaf.colour, 0));
    }
}

static void draw_shoot(const struct figure *figure, int shoot)
{
    const struct spot *joints = figure->shoots[shoot];
    struct spot clump = joints[JOINTS - 1];
    struct paint paint = figure->leaf;

    paint.colour = colour_blend(paint.colour, 0, shoot % 2 ? 0 : 0.3);
    paint.ascii = 0;
    for (int joint = 0; joint < JOINTS; joint++)
        portrait_stroke(figure->portrait, joints[joint], joints[joint + 1], paint);
    clump.radius = figure->woody * (3.5 + 3 * figure->broad);
    paint.ascii = '&';
    paint.fine = true;
    paint.textures[TEXTURE_MOTTLED] = 0.7;
    portrait_dot(figure->portrait, clump, paint);
}

static void draw_thorns(const struct figure *figure)
{
    const double share = spread(figure->genes[GENE_THORNS], 0.25, 0.2);

    for (int i = 0; i < SHOOTS + 2; i++) {
        const struct spot on = i < SHOOTS ? figure->shoots[i][2 + i % 2]
                                          : (struct spot){ 0, figure->fork.y * (i - 6) / 3, 0 };
        const double degrees = i < SHOOTS ? 215 - 42 * i : 160 - 140 * (i - SHOOTS);
        const struct spot root = spot_toward(on, degrees, 1, (1.4 - 0.3 * (i % 3)) * share);

        portrait_stroke(figure->portrait, root, spot_toward(root, degrees, 1.8 * share, 0),
                        fine(THORN, '+'));
    }
}

/* Each way of sending seeds has shoots of its own, and shows as far as its gene does. */
static void draw_seeds(const struct figure *figure)
{
    static const uint32_t fruits[] = { 0x5f5fff, 0xaf5fff, 0xff5faf, 0xff0000, 0xff8700, 0xffff00 };
    const double *genes = figure->genes;
    const double fruit = 2.6 * spread(genes[GENE_FRUIT_SIZE], 0.3, 0.2);
    const double plume = 3.2 * spread(genes[GENE_SEED_WING], 0.45, 0.15);
    const double burr = 2.4 * spread(genes[GENE_SEED_HOOK], 0.4, 0.15);
    const double pod = spread(genes[GENE_POD_FORCE], 0.4, 0.15);
    const uint32_t ripe =
        colour_along(fruits, COUNT_OF(fruits), spread(genes[GENE_FRUIT_COLOUR], 0.5, 0.2));

    for (int shoot = 0; shoot < SHOOTS; shoot++) {
        const struct spot tip = figure->shoots[shoot][JOINTS];
        const int from_edge = shoot < SHOOTS / 2 ? shoot : SHOOTS - 1 - shoot;
        struct paint down = fine(PLUME, '*'), hooks = fine(BURR, 'x');

        down.textures[TEXTURE_CHEQUERED] = hooks.textures[TEXTURE_CHEQUERED] = 0.8;
        if (from_edge == 0)
            portrait_stroke(figure->portrait, spot_toward(tip, 270, 0, 0.8 * pod),
                            spot_toward(tip, 270, 6 * pod, 1.3 * pod), fine(POD, '!'));
        else if (from_edge == 1)
            portrait_dot(figure->portrait, spot_toward(tip, 90, 0.5, burr), hooks);
        else if (from_edge == 3)
            portrait_dot(figure->portrait, spot_toward(tip, 90, 0.5, plume), down);
        else
            portrait_dot(figure->portrait, spot_toward(tip, 270, 1, fruit), fine(ripe, 'O'));
    }
    portrait_dot(figure->portrait, spot_toward(figure->shoots[3][2], 0, 0, 0.8 * fruit),
                 fine(ripe, 'O'));
}

void plant_portray(const double genes[GENE_COUNT], struct portrait *portrait)
{
    struct figure figure = {
        .portrait = portrait,
        .genes = genes,
        .woody = spread(genes[GENE_HEIGHT], 0.42, 0.12),
        .warm = spread(genes[GENE_BEST_TEMPERATURE], 0.5, 0.18),
        .wet = spread(genes[GENE_WATER_NEED], 0.65, 0.22),
        .broad = spread(genes[GENE_CANOPY], 0.48, 0.15),
    };

    figure.leaf = (struct paint){ .colour = leaf_colour(&figure), .part = PART_LEAF };
    portrait->ground_depth = ROOT_ROOM;
    lay_out(&figure);
    draw_roots(&figure);
    draw_runners(&figure);
    portrait_stroke(portrait, (struct spot){ 0, 1, 1.3 * figure.fork.radius }, figure.fork,
                    (struct paint){ .colour = BARK });
    for (int first = 0; first < 2; first++)
        for (int shoot = first; shoot < SHOOTS; shoot += 2)
            draw_shoot(&figure, shoot);
    draw_thorns(&figure);
    draw_seeds(&figure);
}
