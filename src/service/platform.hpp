#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/rng.hpp"

namespace sambiki {

/// Kinds of slow work, the most urgent first. On a server each has a thread of its own, so that
/// none holds up another, and takes its jobs one at a time, in order. Only `moves` runs several at
/// once.
enum class Queue : std::uint8_t {
  storage,            ///< Saving rooms.
  groups,             ///< A group's requests.
  moves,              ///< Replays, and the moves and hints of bots that are known to be quick.
  upload_moves,       ///< Moves and hints in scenarios from outside the campaign.
  campaign_partners,  ///< Making a `partner` for a scenario of the campaign.
  upload_partners,    ///< Making one for any other.
  checks,             ///< Checking a scenario for the editor.
  transfers,          ///< Imports and exports.
  reviews,
  teams,   ///< Making a `team`.
  gauges,  ///< Short measurements that somebody is watching.
  reports,
};

inline constexpr std::size_t kQueueCount = static_cast<std::size_t>(Queue::reports) + 1;

/// All that the service needs from the machine or the browser around it. The service itself runs on
/// one thread, and only calls these from it.
class Platform {
 public:
  Platform() = default;
  Platform(const Platform&) = delete;
  Platform& operator=(const Platform&) = delete;
  virtual ~Platform() = default;

  /// The time since 1970, for dates that are saved. Somebody may set it back or forward.
  virtual std::chrono::milliseconds now() = 0;

  /// The time since some moment, for waits and rates. It never jumps.
  virtual std::chrono::milliseconds steady_now() = 0;

  /// Fills `bytes` from a cryptographically secure generator.
  virtual void random_bytes(std::span<std::uint8_t> bytes) = 0;

  /// A one-way digest of a token or a secret, as printable text. Only digests are stored.
  virtual std::string hash(std::string_view secret) = 0;

  /// Runs `work` later, maybe on another thread, and then `done` on the service's thread. Neither
  /// runs before this call returns. The service calls it only through `run_job`.
  virtual void run(Queue queue, std::function<void()> work, std::function<void()> done) = 0;

  /// Tells the operator of a failure. `detail` never holds a token or a hand.
  virtual void warn(std::string_view event, std::string_view detail) = 0;
};

/// A secure random number below `bound`, with no bias.
std::uint64_t random_below(Platform& platform, std::uint64_t bound);

/// 64 secure random bits.
std::uint64_t random_seed(Platform& platform);

/// A generator for one move. Nothing seen of one tells anything about the next.
Rng fresh_rng(Platform& platform);

/// `length` secure random letters of `alphabet`.
std::string random_text(Platform& platform, std::string_view alphabet, std::size_t length);

/// A name that nobody can guess (160 bits), in lower-case letters and digits.
std::string random_token(Platform& platform);

}  // namespace sambiki
