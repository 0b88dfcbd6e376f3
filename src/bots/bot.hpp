#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "core/parallel.hpp"
#include "core/rng.hpp"
#include "rules/view.hpp"

namespace sambiki {

enum class BotKind : std::uint8_t { random, beginner, partner, team };

inline constexpr std::array kBotKinds{BotKind::random, BotKind::beginner, BotKind::partner,
                                      BotKind::team};

std::string_view name_of(BotKind kind);
std::optional<BotKind> bot_named(std::string_view name);

/// A player of one scenario, in any seat. Any number of threads and games may share one.
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  /// A legal move, for a view whose seat is to move. It depends on the view and the generator
  /// alone, never on what the bot was asked before.
  virtual Move choose(const SeatView& view, Rng& rng) const = 0;

  /// The same, knowing that the seats of `kin` hold bots of its own kind, as anyone at the table
  /// can see.
  virtual Move choose_among(SeatSet /*kin*/, const SeatView& view, Rng& rng) const {
    return choose(view, rng);
  }

  /// Roughly how much memory its tables hold now.
  virtual std::size_t bytes() const { return 0; }
};

struct BotOptions {
  /// What a banana kept for later is worth, as a chance of winning: 0.02 makes a bot keep one
  /// unless spending it adds two points.
  double banana_price = 0;
  /// The share of its usual preparation that `team` makes, above 0 and up to 1.
  double effort = 1;
  /// Both are used only while the bot is being made.
  Parallel parallel = in_turn;
  Progress progress = {};
};

/// A bot for games of `scenario` that start with a pool of `bananas`. Making `partner` can take a
/// second and `team` many, so do it away from any thread that must answer.
std::shared_ptr<const Bot> make_bot(BotKind kind, const Scenario& scenario, int bananas,
                                    const BotOptions& options = {});

/// Makes a bot in steps, so that other work can come between them.
class Rehearsal {
 public:
  Rehearsal() = default;
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;
  virtual ~Rehearsal() = default;

  /// From 0 to 1.
  virtual double progress() const = 0;
  /// Does a part of the work, and gives the bot after the last.
  virtual std::shared_ptr<const Bot> step(const Parallel& parallel) = 0;
};

/// The same bot as `make_bot`'s. The options' `parallel` and `progress` are not used.
std::unique_ptr<Rehearsal> rehearse(BotKind kind, const Scenario& scenario, int bananas,
                                    const BotOptions& options = {});

}  // namespace sambiki
