#include "service/rooms/audience.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {

Audience::Audience(const ServiceLimits& limits, const Seating& seating, Time now)
    : limits_(limits) {
  for (const Seat seat : kSeats) {
    const auto& person = seating.chairs[seat].person;
    present_until_[seat] = person && person->away ? now : now + limits.away_after_request;
  }
}

void Audience::forget_closed() {
  const auto closed = [](const std::weak_ptr<Member>& member) { return member.expired(); };
  members_.erase(std::remove_if(members_.begin(), members_.end(), closed), members_.end());
}

Result<Watch> Audience::add(Watcher watcher, Viewer viewer, std::string key, Time now) {
  forget_closed();
  // Counted for each viewer apart, so that a crowd of spectators locks no player out.
  const auto alike = std::count_if(members_.begin(), members_.end(), [&](const auto& member) {
    return member.lock()->viewer == viewer;
  });
  if (static_cast<std::size_t>(alike) >= limits_.watchers_per_seat) {
    return fail("busy.watchers");
  }
  const auto member = std::make_shared<Member>(Member{std::move(watcher), viewer, std::move(key)});
  members_.push_back(member);
  if (viewer) heard_from(*viewer, now);
  return Watch(member);
}

void Audience::publish(
    const Seating& seating,
    const std::function<std::shared_ptr<const std::string>(Viewer, Language)>& state_for) {
  for (auto& listed : members_) {
    const auto member = listed.lock();
    if (!member) continue;
    if (member->viewer) {
      if (const auto seat = seating.seat_with(member->key); !seat) {
        member->watcher.end(seat.error());
        listed.reset();
        continue;
      }
    }
    member->watcher.send(state_for(member->viewer, member->watcher.language));
  }
}

void Audience::heard_from(Seat seat, Time now) {
  const bool has_socket = std::any_of(members_.begin(), members_.end(), [&](const auto& listed) {
    const auto member = listed.lock();
    return member && member->viewer == seat;
  });
  present_until_[seat] =
      now + (has_socket ? limits_.away_after_socket : limits_.away_after_request);
}

void Audience::tick(Time now) {
  forget_closed();
  for (const auto& member : members_) {
    if (const Viewer seat = member.lock()->viewer) {
      present_until_[*seat] = now + limits_.away_after_socket;
    }
  }
}

Seating Audience::with_presence(Seating seating, Time now) const {
  for (const Seat seat : kSeats) seating.set_away(seat, now >= present_until_[seat]);
  if (seating.host && now >= present_until_[*seating.host] + limits_.host_passes_after) {
    seating.relieve_host();
  }
  return seating;
}

}  // namespace sambiki
