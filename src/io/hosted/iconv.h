// iconv() to UTF-8, for a host that has the tables of encodings, but not this way to them.
#pragma once

#include <cstddef>

using iconv_t = void*;

extern "C" {

iconv_t iconv_open(const char* utf8, const char* from);
std::size_t iconv(iconv_t handle, char** from, std::size_t* left, char** to, std::size_t* room);
int iconv_close(iconv_t handle);

/// The host's part. Returns the bytes that it wrote, or -1 for an unknown encoding or bytes that
/// are not text in it.
int sweepkit_decode(const char* encoding, std::size_t encoding_size, const char* from,
                    std::size_t size, char* to, std::size_t room);
}
