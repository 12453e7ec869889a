#pragma once

/// Compiles a function once with AVX2 and once without, and picks one when the program starts.
/// The loader picks before ThreadSanitizer has started, so under that there is only one.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define TRANSCREATE_VECTORIZED __attribute__((target_clones("avx2", "default")))
#else
#define TRANSCREATE_VECTORIZED
#endif
