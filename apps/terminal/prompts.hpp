#pragma once

#include <string>
#include <string_view>

#include "terminal/console.hpp"

namespace sambiki {

/// A path as people give one at a prompt: it may start with "~/", or be in the quotes that a
/// terminal puts around a dropped file.
Result<std::string> ask_path(const Console& console, const Text& question);

/// Asks for a file's name and writes it. A refusal is told, and changes nothing.
Result<void> offer_to_save(const Console& console, std::string_view content);

/// Tells of a failure that the player can go on from.
void tell_refusal(const Console& console, const Error& error);

}  // namespace sambiki
