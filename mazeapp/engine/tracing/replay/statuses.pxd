cimport cython

@cython.locals(
    spans="int[:, :, :]", statuses="unsigned char[:, ::1]", rows=Py_ssize_t, cols=Py_ssize_t,
    entered=int,
)
cpdef statuses_at(window, int step)

@cython.locals(
    spans="int[:, :, :]", halved="int[:, :, ::1]", rows=Py_ssize_t, cols=Py_ssize_t,
    entered=int, left=int, longest=int, stay=int,
)
cpdef longest_stays(window, int shrink)
