/* Stands in for the host's pyconfig.h: what the stable ABI's headers must know of wasm32. */

#define _GNU_SOURCE 1

/* Pointers and longs are 32 bits wide. */
#define SIZEOF_VOID_P 4
#define SIZEOF_SIZE_T 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_INT 4
#define SIZEOF_SHORT 2
#define SIZEOF_WCHAR_T 4

/* The C library is musl. */
#define HAVE_SSIZE_T 1
#define HAVE_ERRNO_H 1
#define HAVE_PTHREAD_H 1
#define HAVE_STDDEF_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define HAVE_WCHAR_H 1
