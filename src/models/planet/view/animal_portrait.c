/* An animal, seen from its right side. It is painted from the far legs to the near ones. */
#include "base/memory.h"
#include "models/planet/genetics/genome.h"
#include "models/planet/view/portrait.h"

enum { ON_COAT = 1, ON_SHELL };
enum { BONE = 0xffffd7, HORN = 0xd7d7af, QUILL = 0xd0d0d0, PUPIL = 0x080808, GUM = 0xd70000 };
enum { CAMOUFLAGE_LIGHT = 0x87875f, CAMOUFLAGE_DARK = 0x4b6423, SHADE = 0x404a40 };

/* What the parts of the figure share. The numbers run from 0 to 1. */
struct figure {
    struct portrait *portrait;
    const double *genes;
    double size, hunter, swimmer, hidden, domed;
    double fur, scales, shell; /* Shares of the covering, each weighted by its thickness. */
    struct spot hips, chest, head;
    struct paint coat, face;
    uint32_t marking;
};

/* The three notes of its scent, by which it knows its kin, stand as its colours and stripes. */
static void choose_colours(struct figure *figure)
{
    static const uint32_t coats[] = { 0x5f87d7, 0x5fafaf, 0xbcbcbc, 0xffd787, 0xffaf00,
                                      0xd7875f, 0xd75f00, 0xd75f5f, 0xaf5faf };
    static const uint32_t markings[] = { 0x303030, 0x875f00, 0xffffff };
    const double *genes = figure->genes;
    const uint32_t coat =
        colour_along(coats, COUNT_OF(coats), spread(genes[GENE_SIGNATURE_1], 0.5, 0.25));
    const double most = maths_max(figure->fur, figure->scales);

    figure->coat = (struct paint){
        .colour = colour_blend(coat, CAMOUFLAGE_LIGHT, 0.8 * maths_square(figure->hidden)),
        .ascii = (char)(figure->shell > most ? '8'
                        : figure->fur < most ? 'X'
                                             : 'M'),
        .textures = { [TEXTURE_CHEQUERED] = 0.7 * figure->scales,
                      [TEXTURE_STREAKED] = 0.35 * figure->fur },
        .part = ON_COAT,
    };
    figure->face = (struct paint){ .colour = figure->coat.colour,
                                   .ascii = figure->coat.ascii,
                                   .part = ON_COAT };
    figure->marking =
        colour_along(markings, COUNT_OF(markings), spread(genes[GENE_SIGNATURE_2], 0.45, 0.15));
}

/* As in the rules, the highest of the three genes takes nearly all of the covering. */
static void share_covering(struct figure *figure)
{
    const double *genes = figure->genes;
    const double fur = maths_pow(genes[GENE_FUR] + 0.01, 8);
    const double scales = maths_pow(genes[GENE_SCALES] + 0.01, 8);
    const double shell = maths_pow(genes[GENE_SHELL] + 0.01, 8);
    const double thickness = 0.7 + 0.3 * spread(genes[GENE_ARMOUR], 0.25, 0.25);

    figure->fur = thickness * fur / (fur + scales + shell);
    figure->scales = thickness * scales / (fur + scales + shell);
    figure->shell = thickness * shell / (fur + scales + shell);
    figure->domed = spread(figure->shell, 0.38, 0.07) * (0.8 + 0.2 * figure->shell);
}

/* The fast have long legs. The large are long in the body and small in the head. A hunter carries
 * its head low, and a watchful grazer high. */
static void lay_out(struct figure *figure)
{
    const double *genes = figure->genes;
    const double legs =
        (2.5 + 9 * spread(genes[GENE_LOCOMOTION], 0.56, 0.16)) * (1 - 0.8 * figure->swimmer);
    const double girth = 3.6 + 3 * figure->size, half = 5 + 3 * figure->size + 1.5 * figure->hunter;
    const double fat = spread(genes[GENE_FAT_STORE], 0.35, 0.3);
    const double watchful = spread(genes[GENE_VIGILANCE], 0.3, 0.2) * (1 - 0.7 * figure->hunter);
    const double neck = 3.5 + (1 - figure->hunter) * (1 + 5 * figure->size);

    figure->hips = (struct spot){ -half, legs + 0.8 * girth, girth * (0.75 + 0.4 * fat) };
    figure->chest = (struct spot){ half, legs + 0.8 * girth + 1.5 * genes[GENE_CLIMBING],
                                   girth * (0.7 + 0.5 * genes[GENE_STAMINA]) };
    figure->head =
        spot_toward(figure->chest, 8 + 50 * watchful * (1 - figure->swimmer),
                    figure->chest.radius + neck, 4.2 - 0.7 * figure->size + 0.9 * figure->hunter);
}

static struct paint plain(uint32_t colour)
{
    return (struct paint){ .colour = colour };
}

static struct paint fine(uint32_t colour, char ascii)
{
    return (struct paint){ .colour = colour, .ascii = ascii, .fine = true };
}

/* A spike too short to see is also too thin to be drawn. */
static void draw_spike(const struct figure *figure, struct spot root, double degrees, double length,
                       struct paint paint)
{
    root.radius = maths_min(0.36 * length, 0.8 + 0.04 * length);
    portrait_stroke(figure->portrait, root, spot_toward(root, degrees, length, 0), paint);
}

/* `stride` is how far the foot is ahead of the hip, and `bend` how far the joint is. */
static void draw_leg(const struct figure *figure, struct spot top, double stride, double bend,
                     double shade)
{
    const double *genes = figure->genes;
    const double thickness = 0.7 + 1.3 * maths_square(figure->size), length = top.y;
    const struct spot foot = { top.x + stride * length, 0.9, maths_min(thickness, 1.4) };
    const struct spot joint = { top.x + (stride / 2 + bend) * length, 0.42 * length, thickness };
    const struct spot toe = spot_toward(foot, 0, 0.5 + 4 * figure->swimmer, 0.7);
    struct paint paint = plain(colour_blend(figure->coat.colour, SHADE, shade));

    top = (struct spot){ top.x, top.y - 0.4 * top.radius, 0.3 * top.radius + 0.5 * thickness };
    portrait_stroke(figure->portrait, top, joint, paint);
    portrait_stroke(figure->portrait, joint, foot, paint);
    paint.fine = true;
    portrait_stroke(figure->portrait, foot, toe, paint);
    draw_spike(figure, toe, 5 + 25 * genes[GENE_CLAW_CURVE], 4.5 * genes[GENE_CLAW_SIZE] - 0.2,
               fine(BONE, ','));
}

/* A climber's tail curls upward, and a furry one is bushy. */
static void draw_tail(const struct figure *figure)
{
    enum { JOINTS = 4 };
    const double *genes = figure->genes;
    const double size = spread(genes[GENE_TAIL_SIZE], 0.2, 0.2);
    const double step = (3 + 16 * size) / JOINTS;
    const double curl = 50 * spread(genes[GENE_CLIMBING], 0.27, 0.15) - 8;
    const double barbs = 7 * size * genes[GENE_TAIL_SPINES];
    struct spot at = spot_toward(figure->hips, 165, 0.8 * figure->hips.radius,
                                 1 + 1.8 * (1 - figure->fur) * (0.4 + figure->size));
    struct paint paint = figure->coat;
    double degrees = 185;

    paint.ascii = 0;
    for (int joint = 1; joint <= JOINTS; joint++) {
        const double bushy = 2.2 * figure->fur * maths_sin(joint * 0.62);
        const struct spot next = spot_toward(at, degrees, step, maths_max(0.7 * at.radius, bushy));

        if (joint > JOINTS - 2)
            draw_spike(figure, spot_toward(next, degrees - 70, next.radius / 2, 0), degrees - 70,
                       barbs, fine(QUILL, 0));
        portrait_stroke(figure->portrait, at, next, paint);
        at = next;
        degrees -= curl * (1 - figure->swimmer);
    }
    for (int side = -1; side <= 1; side += 2)
        draw_spike(figure, at, degrees + 50 * side, 7 * figure->swimmer, fine(paint.colour, 0));
    at.radius = 4 * size * genes[GENE_TAIL_MASS] - 0.3;
    portrait_dot(figure->portrait, at, fine(HORN, '@'));
}

/* The shell rises out of the back as its share of the covering grows. */
static struct spot shell_end(const struct figure *figure, struct spot end)
{
    const double share = figure->domed;

    return (struct spot){ end.x * (1 - 0.62 * share) - 1, end.y - 1.5 * share,
                          end.radius * (0.5 + 0.6 * share) + 4.2 * share };
}

static void draw_spines(const struct figure *figure)
{
    enum { SPINES = 5 };
    const double length = 9 * spread(figure->genes[GENE_BODY_SPINES], 0.35, 0.25) - 1;

    for (int i = 0; i < SPINES; i++) {
        const double along = (double)i / (SPINES - 1), degrees = 135 - 55 * along;
        const struct spot body = spot_between(figure->hips, figure->chest, along);
        const struct spot shell =
            spot_between(shell_end(figure, figure->hips), shell_end(figure, figure->chest), along);
        const double depth = maths_max(body.radius, shell.radius - 2 * fabs(along - 0.5) - 1.5);

        draw_spike(figure, spot_toward(body, degrees, depth - 0.8, 0), degrees,
                   length * (1 - 0.5 * fabs(along - 0.5)), fine(QUILL, 0));
    }
}

static void draw_trunk(const struct figure *figure)
{
    enum { LOCKS = 5 };
    struct spot throat = figure->head, shoulder = figure->chest;

    throat.radius *= 0.55;
    shoulder.radius *= 0.55 + 0.25 * figure->hunter + 0.3 * figure->fur;
    portrait_stroke(figure->portrait, figure->hips, figure->chest, figure->coat);
    portrait_stroke(figure->portrait, shoulder, throat, figure->coat);
    for (int i = 0; i < LOCKS; i++) {
        const struct spot body = spot_between(figure->hips, figure->chest, i / (LOCKS - 1.0));

        draw_spike(figure, spot_toward(body, 270, body.radius - 1, 0), 255, 2.8 * figure->fur,
                   fine(colour_blend(figure->coat.colour, SHADE, 0.3), 'v'));
    }
}

static void draw_markings(const struct figure *figure)
{
    enum { STRIPES = 4, BLOTCHES = 9 };
    const double striped = spread(figure->genes[GENE_SIGNATURE_3], 0.55, 0.15);
    struct paint paint = { .colour = colour_blend(figure->coat.colour, figure->marking, 0.7),
                           .marks = ON_COAT,
                           .fine = true };
    struct spot rear = figure->hips, front = figure->chest;

    rear.y -= rear.radius * (1.25 + 0.8 * striped);
    front.y -= front.radius * (1.25 + 0.8 * striped);
    portrait_stroke(figure->portrait, rear, front, paint);
    paint.ascii = '|';
    for (int i = 0; i < STRIPES; i++) {
        struct spot body = spot_between(figure->hips, figure->chest, (i - 0.3) / (STRIPES - 1.4));
        const struct spot top = spot_toward(body, 90, body.radius, 1.15 * striped);

        portrait_stroke(figure->portrait, top, spot_toward(top, 270, 1.2 * body.radius, 0), paint);
    }
    paint.colour = CAMOUFLAGE_DARK;
    paint.ascii = '%';
    for (int i = 0; i < BLOTCHES; i++) {
        const struct spot body = spot_between(figure->hips, figure->chest, i / (BLOTCHES - 1.0));

        portrait_dot(figure->portrait,
                     spot_toward(body, 150 + 137.5 * i, 0.62 * body.radius,
                                 (2.6 - 0.4 * (i % 3)) * (figure->hidden - 0.25)),
                     paint);
    }
}

static void draw_shell(const struct figure *figure)
{
    enum { SEAMS = 3 };
    const struct spot rear = shell_end(figure, figure->hips);
    const struct spot front = shell_end(figure, figure->chest);
    const double share = figure->domed;
    const uint32_t colour = colour_blend(colour_blend(0xaf875f, figure->marking, 0.35),
                                         CAMOUFLAGE_DARK, 0.6 * maths_square(figure->hidden));
    const double rim = rear.y + (1.5 - 1.7 * sqrt(share)) * rear.radius;
    const struct paint seam = { .colour = colour_blend(colour, 0, 0.45), .marks = ON_SHELL };

    portrait_stroke(
        figure->portrait, rear, front,
        (struct paint){
            .colour = colour, .ascii = '#', .part = ON_SHELL, .cut = true, .cut_at = rim });
    for (int i = 0; i < SEAMS; i++) {
        struct spot root = spot_between(rear, front, i / (SEAMS - 1.0));

        root.x += (i - 1) * 0.3 * root.radius;
        root.radius = 0.4;
        portrait_stroke(figure->portrait, root, spot_toward(root, 105 - 15 * i, 14, 0.4), seam);
    }
    portrait_stroke(figure->portrait, (struct spot){ rear.x - rear.radius, rim + 0.9, 0.7 },
                    (struct spot){ front.x + front.radius, rim + 0.9, 0.7 },
                    (struct paint){ .colour = colour_blend(colour, BONE, 0.5),
                                    .ascii = '=',
                                    .marks = ON_SHELL });
}

/* Pointed horns sweep forward, and spreading ones branch. */
static void draw_horns(const struct figure *figure)
{
    enum { JOINTS = 3 };
    const double *genes = figure->genes;
    const double step = maths_max(19 * sqrt(genes[GENE_HORN_SIZE]) - 5, 0) / JOINTS;
    const double bend = 45 - 75 * genes[GENE_HORN_POINT];
    struct spot at =
        spot_toward(figure->head, 80, figure->head.radius - 0.5, maths_min(0.9 * step, 1.25));
    double degrees = 85;

    for (int joint = 0; joint < JOINTS; joint++) {
        const struct spot next = spot_toward(at, degrees, step, 0.86 * at.radius);

        portrait_stroke(figure->portrait, at, next, fine(HORN, 0));
        if (joint < JOINTS - 1)
            draw_spike(figure, next, degrees + (joint ? 65 : -60),
                       2.2 * step * maths_square(genes[GENE_HORN_SPREAD]), fine(HORN, 0));
        at = next;
        degrees += bend;
    }
}

/* The jaws part as the teeth grow. A keen nose is long, and a fruit-eater's is a bright beak. */
static void draw_jaws(const struct figure *figure)
{
    const double *genes = figure->genes;
    const struct spot head = figure->head;
    const double teeth = spread(genes[GENE_TOOTH_SIZE], 0.42, 0.25) * (0.5 + 0.5 * figure->hunter);
    const double beak = spread(genes[GENE_FRUIT_DIGESTION], 0.6, 0.2) * (1 - figure->hunter);
    const double length = head.radius + 5 * spread(genes[GENE_SMELL], 0.35, 0.25) + 2 * teeth;
    const double degrees = -22 + 30 * figure->hunter;
    const struct spot root = spot_toward(head, degrees, 1.5, 0.66 * head.radius);
    const struct spot nose = spot_toward(head, degrees, length, 1.7 - 1.2 * beak);
    const struct spot hinge = spot_toward(head, 280, 0.5 * head.radius, 1.5);
    const struct spot chin = spot_toward(hinge, degrees + 8 - 48 * teeth, length - 1.5, 0.8);
    struct spot tongue = spot_between(hinge, spot_between(nose, chin, 0.5), 0.45);
    struct paint muzzle = figure->face;

    tongue.radius = 1.5 * teeth;
    muzzle.colour = colour_blend(muzzle.colour, 0xff5f00, maths_square(beak));
    portrait_stroke(figure->portrait, spot_toward(hinge, 20, 1, 2.6 * teeth), tongue,
                    fine(GUM, ' '));
    portrait_stroke(figure->portrait, hinge, chin, muzzle);
    draw_spike(figure, spot_toward(nose, 240, 1.2, 0), 270,
               teeth * (4 + 2.5 * genes[GENE_TOOTH_POINT]), fine(0xffffff, 'V'));
    draw_spike(figure, spot_toward(spot_between(root, nose, 0.4), 270, 1.8, 0), 270,
               teeth * 4.5 * genes[GENE_TOOTH_SERRATION], fine(0xffffff, 'v'));
    portrait_stroke(figure->portrait, root, nose, figure->face);
    portrait_stroke(figure->portrait, spot_between(root, nose, 0.5), nose, muzzle);
}

/* Ears are larger in the heat, as Allen's rule has it. */
static void draw_head(const struct figure *figure)
{
    const double *genes = figure->genes;
    const struct spot head = figure->head;
    const double ear = (1 + 5.5 * genes[GENE_BEST_TEMPERATURE]) * (1 - 0.6 * figure->scales) *
                       (1 - figure->swimmer);
    const struct spot root = spot_toward(head, 135, 0.7 * head.radius, 0.6 + 0.25 * ear);
    const struct spot eye =
        spot_toward(head, 30, 0.25 * head.radius, 0.5 + 1.2 * genes[GENE_SIGHT]);

    draw_horns(figure);
    portrait_stroke(figure->portrait, root, spot_toward(root, 130, ear, 0.6),
                    plain(colour_blend(figure->face.colour, figure->marking, 0.3)));
    portrait_dot(figure->portrait, head, figure->face);
    draw_jaws(figure);
    portrait_dot(figure->portrait, eye, (struct paint){ .colour = PUPIL, .ascii = 'o' });
}

void animal_portray(const double genes[GENE_COUNT], struct portrait *portrait)
{
    struct figure figure = {
        .portrait = portrait,
        .genes = genes,
        .size = spread(genes[GENE_SIZE], 0.32, 0.32),
        .hunter = spread(genome_meat_share(genes), 0.5, 0.15),
        .swimmer = maths_square(spread(genes[GENE_SWIMMING], 0.7, 0.2)),
        .hidden = spread(genes[GENE_CAMOUFLAGE], 0.45, 0.25),
    };

    share_covering(&figure);
    choose_colours(&figure);
    lay_out(&figure);
    draw_leg(&figure, figure.hips, 0.3, 0.05, 0.55);
    draw_leg(&figure, figure.chest, -0.25, 0.03, 0.55);
    draw_spines(&figure);
    draw_tail(&figure);
    draw_leg(&figure, figure.hips, -0.2, -0.1, 0);
    draw_leg(&figure, figure.chest, 0.22, 0.05, 0);
    draw_trunk(&figure);
    draw_markings(&figure);
    draw_shell(&figure);
    draw_head(&figure);
    portrait_scale(portrait, 0.92 + 0.18 * figure.size);
}
