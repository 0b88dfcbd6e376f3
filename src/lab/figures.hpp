#pragma once

#include <string_view>

#include "lab/statistics.hpp"
#include "notation/json_writer.hpp"

// How figures are written, the same in every command and route.

namespace sambiki {

/// Adds `games`, `wins`, `win_rate` and `ci95` to the object being written.
void write_win_rate(JsonWriter& out, Share wins);

/// Adds the value under `key`, and its interval under `ci95`.
void write_estimate(JsonWriter& out, std::string_view key, const Estimate& estimate);

/// "51.2% (48.1 to 54.3)".
Text rate_text(Share share);

/// A change in percentage points: "-4.0 (-6.1 to -1.9)".
Text change_text(Pairs pairs);

}  // namespace sambiki
