#pragma once

#include <array>

#include "bots/bot_cache.hpp"
#include "terminal/console.hpp"
#include "terminal/dice.hpp"
#include "terminal/drawing.hpp"

namespace sambiki {

/// The person at the keyboard.
inline constexpr Seat kPlayer = Seat::zero;

/// What stays the same from one game to the next.
struct Sitting {
  Console console;
  Dice dice;
  std::array<BotKind, 2> partners;  ///< Clockwise from the player.
  Parallel parallel;
  BotCache bots{};
};

/// A bot from the sitting's cache, with a progress bar if it takes long to make.
std::shared_ptr<const Bot> prepared_bot(Sitting& sitting, BotKind kind, const GameSetup& setup,
                                        double banana_price);

/// The player, and the partners that the page has in the other seats.
Names cast_names();

/// "You won" or "You lost", as the heading of a game's end.
Text verdict(bool won);

}  // namespace sambiki
