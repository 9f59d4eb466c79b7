/* Which part of the world a map shows. A spot is about twice as tall as it is wide. */
#ifndef UI_CAMERA_H
#define UI_CAMERA_H

#include "engine/model.h"

struct camera {
    double scale; /* World units across a spot, as asked for; 0 is the whole world. */
    double x, y;  /* The centre. */

    /* Set by camera_frame. */
    struct extent extent;
    int width, height;   /* In spots. */
    double across, down; /* World units in a spot. */
    double left, top;
    double whole_scale;
    bool whole;
};

/* Fits it to a picture of at most this size. */
void camera_frame(struct camera *camera, struct extent extent, int width, int height);
/* One step in or out, around a place. False at the limit. */
bool camera_zoom(struct camera *camera, int direction, double x, double y);
/* Against the view of the whole world. */
double camera_magnification(const struct camera *camera);
/* A scale at which one organism and its surroundings can be made out. */
double camera_close_scale(struct extent extent);
/* Pans, by a leap, if a place is near the edge. False if it stayed still. */
bool camera_keep_in_view(struct camera *camera, double x, double y);

/* From the world to spots, with fractions, by the shorter way round. */
void camera_project(const struct camera *camera, double x, double y, double *column, double *row);
/* The other way. False beyond the edge, and the place is then the nearest in the world. */
bool camera_locate(const struct camera *camera, double column, double row, double *x, double *y);

#endif
