#pragma once

#include <string>

namespace sambiki {

// No route shows these, and the page never calls them. They let tests hold the very module that is
// shipped against the conformance cases and the native program. A refusal is the usual error JSON.

/// `{"position", "views"}`: what `sambiki replay --json` prints, without `--seat` and with each.
std::string probe_replay(const std::string& record);

/// The lines that `sambiki simulate --records` writes.
std::string probe_simulate(const std::string& scenario, const std::string& bot, unsigned seed,
                           unsigned games);

/// What `daily_fingerprint` gives for a date.
std::string probe_daily(const std::string& date);

}  // namespace sambiki
