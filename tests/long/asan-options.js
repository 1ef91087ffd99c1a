// Linked into the sanitized build. A stack trace for every allocation would take most of its time.
Module['ASAN_OPTIONS'] = 'malloc_context_size=0';
