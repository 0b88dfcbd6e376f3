#include "service/rooms/fields.hpp"

#include <algorithm>
#include <limits>

#include "notation/text.hpp"

namespace sambiki {

Result<BotKind> find_bot(std::string_view name) {
  if (const auto bot = bot_named(name)) return *bot;
  std::string known;
  for (const BotKind kind : kBotKinds)
    known.append(known.empty() ? "" : ", ").append(name_of(kind));
  return fail("unknown_bot.named", {{"name", excerpt(name)}, {"bots", known}});
}

Result<std::optional<BotKind>> find_player(std::string_view name) {
  if (name == kHuman) return std::nullopt;
  return find_bot(name).map([](BotKind bot) { return std::optional(bot); });
}

std::optional<Seat> seat_named(std::string_view name) {
  for (const Seat seat : kSeats) {
    if (name == std::to_string(index(seat))) return seat;
  }
  return std::nullopt;
}

Result<Seat> seat_in_path(const Request& request) {
  if (const auto seat = seat_named(request.params[1])) return *seat;
  return fail("no_such_route.seat");
}

Fields members_of(const Field& object, std::initializer_list<std::string_view> keys) {
  return object.open_table(spellings(keys));
}

Seat read_seat_number(const Field& field) {
  return static_cast<Seat>(field.integer(0, kSeatCount - 1));
}

int read_counter(const Field& field) { return field.integer(0, std::numeric_limits<int>::max()); }

std::string read_token(const Field& field) {
  constexpr std::size_t kShortest = 32;
  constexpr std::size_t kLongest = 64;
  const std::string& token = field.text();
  const bool plain = std::all_of(token.begin(), token.end(), [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
  });
  if (!plain || token.size() < kShortest || token.size() > kLongest) {
    field.refuse_type("needs_token");
  }
  return token;
}

std::vector<Field> read_three(const Field& field) {
  std::vector<Field> items = field.items();
  if (items.size() != kSeats.size()) field.refuse_type("needs_three");
  return items;
}

}  // namespace sambiki
