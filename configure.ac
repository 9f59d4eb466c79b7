AC_INIT([biotope], [1.0])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_SRCDIR([src/engine/model.h])
AM_INIT_AUTOMAKE([foreign subdir-objects serial-tests tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
: "${ARFLAGS=cr}"
: "${AR_FLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_SYS_LARGEFILE
AC_OPENMP
AC_SEARCH_LIBS([sqrt], [m])
AC_CHECK_HEADERS([sys/platform/x86.h])

PKG_CHECK_MODULES([CURSES], [ncursesw])
# ncurses asks for an older X/Open level than ours, which would be defined twice.
CURSES_CFLAGS=$(echo "$CURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//')
PKG_CHECK_MODULES([IO], [libconfig >= 1.5 libzstd libpng])
PKG_CHECK_MODULES([CHECK], [check], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

# The tests use the system's Python packages, which another python3 on the PATH would not see.
AC_ARG_VAR([PYTHON], [the Python that runs the tests])
AC_PATH_PROG([PYTHON], [python3], [python3], [/usr/bin$PATH_SEPARATOR$PATH])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
