// The colours of pictures. The page's light theme is generated from them.
#pragma once

#include <array>
#include <cstdint>

namespace sweepkit {

using Colour = std::uint32_t;  // 0xRRGGBB

inline constexpr Colour kPaper = 0xFFFFFF;
inline constexpr Colour kInk = 0x1F2328;
inline constexpr Colour kFaintInk = 0x59636E;
inline constexpr Colour kGridLine = 0xE4E7EA;
inline constexpr Colour kCoveredGround = 0xC6CBD1;
inline constexpr Colour kOpenGround = 0xF6F7F8;
inline constexpr Colour kSafeGround = 0x0067A3;
inline constexpr Colour kBlast = 0xFF8A80;
inline constexpr Colour kFlagCloth = 0xD00000;
inline constexpr std::array<Colour, 9> kHintColours{
    0, 0x0000E0, 0x007000, 0xD00000, 0x000080, 0x800000, 0x007070, 0x000000, 0x606060};

/// The tints of openings are Okabe and Ito's hues, which stay apart for the colour-blind. No
/// meaning rests on them.
inline constexpr int kTints = 5;
inline constexpr std::array<Colour, kTints> kHues{0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7, 0xE6D82E};

/// For cells that are too small for anything but a colour: openings are cool, lone numbers warm.
inline constexpr std::array<Colour, kTints> kFlatHues{0x56B4E9, 0x6F8FE8, 0x2DB89A, 0xA98BE0,
                                                      0x39C0D4};
inline constexpr Colour kFlatLone = 0xC8500A;

/// The risk of a mine, in even steps from 0 to 1.
inline constexpr std::array<Colour, 5> kHeat{0xFFFBE0, 0xFFDF80, 0xFFA94D, 0xF58050, 0xE85A5A};

}  // namespace sweepkit
