// Debian's Qt is not built with the thread sanitizer. These two hooks let the tests run under it all the
// same.

#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <sched.h>

#include <cstdarg>

/// The sanitizer does not see Qt Test wait for its watchdog's thread before it frees that.
extern "C" const char *__tsan_default_suppressions()
{
    return "race:QWaitCondition::~QWaitCondition\ncalled_from_lib:libQt6Test.so.6\n";
}

extern "C" int __interceptor_clone(int (*run)(void *), void *stack, int flags, void *argument, ...);

/// QProcess starts a child that shares our memory, whereas the sanitizer takes each child for a copy.
extern "C" int clone(int (*run)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int *descriptor = va_arg(rest, int *);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                               nullptr);
}

#endif
#endif
