// The bulkiest parts of the C library, borrowed from JavaScript. They would add 20 kB gzipped to a module.
#define IMPORT(module, name) __attribute__((import_module(module), import_name(name)))

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names.
#define UNARY(name)                                 \
  IMPORT("Math", #name) double host_##name(double); \
  double name(double x) { return host_##name(x); }  \
  float name##f(float x) { return static_cast<float>(host_##name(x)); }

#define BINARY(name)                                            \
  IMPORT("Math", #name) double host_##name(double, double);     \
  double name(double x, double y) { return host_##name(x, y); } \
  float name##f(float x, float y) { return static_cast<float>(host_##name(x, y)); }
// NOLINTEND(bugprone-macro-parentheses)

extern "C" {

UNARY(sin)
UNARY(cos)
UNARY(tan)
UNARY(tanh)
UNARY(sinh)
UNARY(atan)
UNARY(exp)
UNARY(expm1)
UNARY(log)
UNARY(cbrt)
BINARY(pow)
BINARY(atan2)
}
