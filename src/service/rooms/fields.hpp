#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "bots/bot.hpp"
#include "notation/field.hpp"
#include "service/http/message.hpp"

// What the readers of requests and of saved rooms share. What takes a `Field` throws `Misread`.

namespace sambiki {

inline constexpr std::string_view kHuman = "human";

inline std::optional<std::string_view> bot_word(std::optional<BotKind> bot) {
  return bot ? std::optional(name_of(*bot)) : std::nullopt;
}

/// Refuses with `unknown_bot`.
Result<BotKind> find_bot(std::string_view name);
/// No bot for "human".
Result<std::optional<BotKind>> find_player(std::string_view name);
/// A seat as a path or a query writes it.
std::optional<Seat> seat_named(std::string_view name);
/// The seat that the path names after the room's code.
Result<Seat> seat_in_path(const Request& request);

/// These members of an object. Others are passed over.
Fields members_of(const Field& object, std::initializer_list<std::string_view> keys);

/// What `read` makes of a member, if it is there.
template <class Read>
auto if_given(const Field* field, Read read) {
  return field != nullptr ? std::optional(read(*field)) : std::nullopt;
}

Seat read_seat_number(const Field& field);
int read_counter(const Field& field);
/// A token that a client made up, long enough not to be guessed.
std::string read_token(const Field& field);
/// One item for each seat.
std::vector<Field> read_three(const Field& field);

/// Runs `read(const Field&) -> Result<T>` on a request's body. A misshapen one is `bad_request`.
template <class Read>
auto read_request(const Json& body, Read read) -> decltype(read(Field(body, ""))) {
  try {
    return read(Field(body, "the request"));
  } catch (const Misread& misread) {
    return fail("bad_request.field", {{"fault", misread.error.text}});
  }
}

}  // namespace sambiki
