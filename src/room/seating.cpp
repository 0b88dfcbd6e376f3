#include "room/seating.hpp"

#include <algorithm>
#include <utility>

#include "core/try.hpp"

namespace sambiki {
namespace {

/// Older devices keep their place, so that allowing a claim locks no owner out.
constexpr std::size_t kMaxKeys = 8;

auto seat_empty() { return fail("seat_empty"); }
auto seat_taken() { return fail("seat_taken"); }
auto not_away() { return fail("not_away"); }

Result<void> require_host_or_holder(const Seating& seating, Seat by, Seat seat) {
  return by == seat ? Result<void>() : seating.require_host(by);
}

/// The next person clockwise from the host who is not away.
std::optional<Seat> next_host(const Seating& seating) {
  for (int steps = 1; seating.host && steps < kSeatCount; ++steps) {
    const Seat seat = after(*seating.host, steps);
    const auto& person = seating.chairs[seat].person;
    if (person && !person->away) return seat;
  }
  return std::nullopt;
}

/// Whether `key` is nobody's, so that it can come to prove a seat.
bool is_unused(const Seating& seating, const std::string& key) {
  const auto seat = seating.seat_with(key);
  return !seat && seat.error().code == "bad_token";
}

auto key_in_use() { return fail("bad_request.token"); }

}  // namespace

std::string Chair::name() const {
  if (person) return person->name;
  return bot ? std::string(name_of(*bot)) : std::string();
}

bool Seating::full() const {
  return std::none_of(chairs.begin(), chairs.end(),
                      [](const Chair& chair) { return chair.free(); });
}

bool Seating::attended() const {
  return std::any_of(chairs.begin(), chairs.end(),
                     [](const Chair& chair) { return chair.person && !chair.driver(); });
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
      return fail("claim_pending");
    }
  }
  return fail("bad_token");
}

Result<void> Seating::require_host(Seat by) const {
  if (host != by) return fail("not_host");
  return {};
}

SeatSet Seating::driven_by(BotKind kind) const {
  SeatSet seats;
  for (const Seat seat : kSeats) {
    if (chairs[seat].driver() == kind) seats.insert(seat);
  }
  return seats;
}

Result<Seat> Seating::sit(Person person, std::optional<Seat> wanted) {
  if (full()) return fail("room_full");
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
  if (absent_host == seat) absent_host.reset();
  if (host != seat) return {};
  host = next_host(*this);
  for (const Seat other : kSeats) {
    if (!host && chairs[other].person) host = other;
  }
  return {};
}

Result<void> Seating::set_stand_in(Seat by, Seat seat, std::optional<BotKind> bot) {
  SAMBIKI_TRY(require_host_or_holder(*this, by, seat));
  auto& person = chairs[seat].person;
  if (!person) return seat_empty();
  person->stand_in = bot;
  person->stand_in_until_back = bot && by != seat && person->away;
  return {};
}

Result<void> Seating::hand_over(Seat seat, std::string key) {
  if (!chairs[seat].person) return seat_empty();
  if (!is_unused(*this, key) && seat_with(key) != seat) return key_in_use();
  chairs[seat].person->keys = {std::move(key)};
  return {};
}

Result<void> Seating::claim(Seat seat, Claim request) {
  auto& person = chairs[seat].person;
  if (!person) return seat_empty();
  if (!person->away) return not_away();
  if (person->claim && person->claim->key == request.key) return {};
  if (person->claim) return fail("seat_claimed");
  if (!is_unused(*this, request.key)) return key_in_use();
  person->claim = std::move(request);
  return {};
}

Result<void> Seating::answer_claim(Seat by, Seat seat, int id, bool allow) {
  SAMBIKI_TRY(require_host(by));
  auto& person = chairs[seat].person;
  if (!person || !person->claim || person->claim->id != id) {
    return fail("no_such_claim");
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
  if (std::exchange(person->stand_in_until_back, false)) person->stand_in.reset();
  if (absent_host == seat) host = std::exchange(absent_host, std::nullopt);
  person->claim.reset();
}

void Seating::relieve_host() {
  const auto next = next_host(*this);
  if (!next) return;
  if (!absent_host) absent_host = host;
  host = next;
}

}  // namespace sambiki
