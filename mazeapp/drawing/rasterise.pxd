cimport cython
from libc.math cimport sqrt

cdef int OPAQUE
cdef double HAIR
cdef unsigned int EVEN_BYTES, ODD_BYTES

@cython.locals(
    top=double, bottom=double, left=double, right=double, x=double, y=double,
    y0=double, x0=double, y1=double, x1=double, index=Py_ssize_t, row=int, col=int, corner=int,
    count=int, slot=int, crossings='double[::1]',
)
cpdef fill_polygons(
    unsigned int[:, ::1] pixels, double[:, :, ::1] polygons, unsigned int[::1] colours,
    int height, int width, int sides
)

@cython.locals(
    reach=double, y0=double, x0=double, down=double, across=double, per_length=double, y=double,
    x=double, along=double, squared=double, cover=double, share=cython.uint, index=Py_ssize_t,
    row=int, col=int,
)
cpdef stroke_lines(
    unsigned int[:, ::1] pixels, double[:, :, ::1] lines, unsigned int colour, double opacity,
    double thickness, int height, int width
)

cdef int pixel_from(double edge, int count) noexcept nogil

@cython.locals(rest=cython.uint, even=cython.uint, odd=cython.uint)
cdef unsigned int blend(unsigned int under, unsigned int over, unsigned int share) noexcept nogil
