#include "io/libzip.h"

#if SWEEPKIT_ZIP

#ifdef SWEEPKIT_LIBZIP_SONAME
#include <dlfcn.h>
#endif

#include "support/message.h"

namespace sweepkit {

#ifdef SWEEPKIT_LIBZIP_SONAME

const Libzip& libzip() {
    static const Libzip functions = [] {
        void* const library = dlopen(SWEEPKIT_LIBZIP_SONAME, RTLD_NOW | RTLD_LOCAL);
        const auto find = [&](const char* name) {
            void* const function = library != nullptr ? dlsym(library, name) : nullptr;
            if (function == nullptr)
                throw Error(message(Code::kLibraryMissing, SWEEPKIT_LIBZIP_SONAME));
            return function;
        };
#define SWEEPKIT_FIND(name) reinterpret_cast<decltype(&::name)>(find(#name)),
        return Libzip{SWEEPKIT_FOR_EACH_ZIP_FUNCTION(SWEEPKIT_FIND)};
    }();
    return functions;
}

#else

const Libzip& libzip() {
#define SWEEPKIT_FIND(name) &::name,
    static const Libzip functions{SWEEPKIT_FOR_EACH_ZIP_FUNCTION(SWEEPKIT_FIND)};
    return functions;
}

#endif

}  // namespace sweepkit

#endif
