/* The part of the world that a map shows. A screen cell is about twice as tall as it is wide. */
#ifndef UI_MAP_CAMERA_H
#define UI_MAP_CAMERA_H

#include "engine/model.h"

struct camera {
    double scale; /* World units across a cell, as asked for; 0 is the whole world. */
    double x, y;  /* The centre. */

    /* The rest is set by camera_fit. */
    struct extent extent;
    int width, height;   /* In cells. */
    double across, down; /* World units in a cell. */
    double left, top;
    double whole_scale;
    bool whole;
};

/* Fits the camera to a picture of at most this size. */
void camera_fit(struct camera *camera, struct extent extent, int width, int height);
/* Zooms one step in or out, around a point. Returns false at the limit. */
bool camera_zoom(struct camera *camera, int direction, double x, double y);
/* Returns the magnification relative to the view of the whole world. */
double camera_magnification(const struct camera *camera);
/* Returns a scale at which one organism and its surroundings can be made out. */
double camera_close_scale(struct extent extent);
/* Returns the step of zooming that is at or below a scale, or else the closest. */
double camera_round_scale(struct extent extent, double scale);
/* Recentres the camera if a point is near the edge. Returns whether it moved. */
bool camera_keep_in_view(struct camera *camera, double x, double y);

/* Converts a point of the world to fractional cells, the shorter way round if the world wraps. */
void camera_project(const struct camera *camera, double x, double y, double *column, double *row);
/* Converts cells to a point. Beyond the world's edge it gives the nearest point and returns
 * false. */
bool camera_locate(const struct camera *camera, double column, double row, double *x, double *y);

#endif
