// Alone in its file, so that the linker leaves it out of a test program that has a main of its own.
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>
