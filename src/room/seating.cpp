#include "room/seating.hpp"

#include <algorithm>
#include <utility>

#include "core/try.hpp"

namespace sambiki {
namespace {

/// Older devices keep their place, so that allowing a claim locks no owner out.
constexpr std::size_t kMaxKeys = 8;

auto seat_empty() { return fail("seat_empty", "No person sits in that seat."); }
auto seat_taken() { return fail("seat_taken", "That seat is taken."); }
auto not_away() { return fail("not_away", "The person in that seat is still here."); }

Result<void> require_host_or_holder(const Seating& seating, Seat by, Seat seat) {
  return by == seat ? Result<void>() : seating.require_host(by);
}

}  // namespace

std::string Chair::name() const {
  if (person) return person->name;
  return bot ? std::string(name_of(*bot)) : std::string();
}

bool Seating::full() const {
  return std::none_of(chairs.begin(), chairs.end(),
                      [](const Chair& chair) { return chair.free(); });
}

bool Seating::all_ready() const {
  const auto ready = [](const Chair& chair) { return chair.person && chair.person->ready; };
  return std::any_of(chairs.begin(), chairs.end(), ready) &&
         std::all_of(chairs.begin(), chairs.end(),
                     [&](const Chair& chair) { return chair.driver() || ready(chair); });
}

void Seating::clear_ready() {
  for (Chair& chair : chairs) {
    if (chair.person) chair.person->ready = false;
  }
}

Result<Seat> Seating::seat_with(const std::string& key) const {
  for (const Seat seat : kSeats) {
    const auto& person = chairs[seat].person;
    if (!person) continue;
    if (std::find(person->keys.begin(), person->keys.end(), key) != person->keys.end()) return seat;
    if (person->claim && person->claim->key == key) {
      return fail("claim_pending", "The host has not yet let you into this seat.");
    }
  }
  return fail("bad_token", "This token holds no seat in this room.");
}

Result<void> Seating::require_host(Seat by) const {
  if (host != by) return fail("not_host", "Only the host may do that.");
  return {};
}

Result<Seat> Seating::sit(Person person, std::optional<Seat> wanted) {
  if (full()) return fail("room_full", "Every seat in this room is taken.");
  const Seat seat = wanted.value_or(
      *std::find_if(kSeats.begin(), kSeats.end(), [&](Seat each) { return chairs[each].free(); }));
  if (!chairs[seat].free()) return seat_taken();
  chairs[seat].person = std::move(person);
  if (!host) host = seat;
  return seat;
}

Result<void> Seating::assign(Seat by, Seat seat, std::optional<BotKind> bot) {
  SAMBIKI_TRY(require_host(by));
  if (chairs[seat].person) return seat_taken();
  chairs[seat].bot = bot;
  return {};
}

Result<void> Seating::vacate(Seat by, Seat seat, std::optional<BotKind> heir) {
  SAMBIKI_TRY(require_host_or_holder(*this, by, seat));
  if (!chairs[seat].person) return seat_empty();
  if (by != seat && !chairs[seat].person->away) return not_away();
  chairs[seat] = {.bot = heir};
  if (host != seat) return {};
  host = next_host();
  for (const Seat other : kSeats) {
    if (!host && chairs[other].person) host = other;
  }
  return {};
}

Result<void> Seating::set_stand_in(Seat by, Seat seat, std::optional<BotKind> bot) {
  SAMBIKI_TRY(require_host_or_holder(*this, by, seat));
  if (!chairs[seat].person) return seat_empty();
  chairs[seat].person->stand_in = bot;
  return {};
}

Result<void> Seating::claim(Seat seat, Claim request) {
  auto& person = chairs[seat].person;
  if (!person) return seat_empty();
  if (!person->away) return not_away();
  person->claim = std::move(request);
  return {};
}

Result<void> Seating::answer_claim(Seat by, Seat seat, int id, bool allow) {
  SAMBIKI_TRY(require_host(by));
  auto& person = chairs[seat].person;
  if (!person || !person->claim || person->claim->id != id) {
    return fail("no_such_claim", "Nobody is making that claim any more.");
  }
  if (allow) {
    if (person->keys.size() >= kMaxKeys) person->keys.erase(person->keys.begin() + 1);
    person->keys.push_back(person->claim->key);
  }
  person->claim.reset();
  return {};
}

void Seating::set_away(Seat seat, bool away) {
  auto& person = chairs[seat].person;
  if (!person || person->away == away) return;
  person->away = away;
  if (away) return;
  person->stand_in.reset();
  person->claim.reset();
}

std::optional<Seat> Seating::next_host() const {
  for (int steps = 1; host && steps < kSeatCount; ++steps) {
    const Seat seat = after(*host, steps);
    if (chairs[seat].person && !chairs[seat].person->away) return seat;
  }
  return std::nullopt;
}

}  // namespace sambiki
