/* The scenarios of etc/, compiled in. The first line of each is a comment that describes it. */
#ifndef IO_CONFIG_BUILTIN_H
#define IO_CONFIG_BUILTIN_H

struct builtin_scenario {
    const char *name, *text;
};

/* Ends with a NULL name. */
extern const struct builtin_scenario builtin_scenarios[];
/* The maps of relief in etc/, in the same form. */
extern const struct builtin_scenario builtin_maps[];

/* Ignores letter case. Returns NULL if there is no such scenario. */
const struct builtin_scenario *builtin_find(const char *name);

#endif
