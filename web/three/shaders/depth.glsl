// The depth of the far plane, over w.
#ifdef USE_REVERSED_DEPTH_BUFFER
const float FAR = 0.0;
#else
const float FAR = 1.0;
#endif

#if defined(USE_LOGARITHMIC_DEPTH_BUFFER)
#define isPerspectiveMatrix(matrix) (matrix[2][3] == -1.0)
#endif
