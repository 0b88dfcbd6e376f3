#include "planner/belief.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "rules/deals.hpp"

namespace sambiki {
namespace {

/// 18! / (6! 6! 6!), the orders in which the colours can be drawn.
constexpr double kShuffles = 17'153'136;

std::uint32_t ways_of(const Deal& deal) {
  return static_cast<std::uint32_t>(std::lround(deal.chance * kShuffles));
}

std::uint32_t colourings_of(const PlayRules& plays, const Splits& splits) {
  std::uint32_t bits = 0;
  for (const Colour led : kColours) {
    if (!plays.playable(splits[0].present(), std::nullopt).contains(led)) continue;
    for (const Colour second : kColours) {
      if (!plays.playable(splits[1].present(), led).contains(second)) continue;
      bits |= plays.playable(splits[2].present(), led).bits() << Outline{{led, second}}.colouring();
    }
  }
  return bits;
}

}  // namespace

double Belief::Group::mean(std::span<const float> values, std::span<const float> weights) const {
  double sum = 0;
  double mass = 1e-300;
  for (const std::size_t deal : deals) {
    sum += static_cast<double>(weights[deal]) * values[deal];
    mass += weights[deal];
  }
  return sum / mass;
}

const Belief::Group& Belief::Workings::holding(int turn, Split split) const {
  return *std::find_if(groups[turn].begin(), groups[turn].end() - 1,
                       [&](const Group& group) { return group.split == split; });
}

/// Also sorts the candidates and reduces their ways, so that equal beliefs have equal keys.
std::string Beliefs::key_of(int round, Candidates& candidates) {
  std::uint32_t divisor = 0;
  for (Candidate& candidate : candidates) {
    candidate.id = static_cast<std::uint16_t>(splits_id(candidate.splits, kRounds - round));
    if (divisor != 1) divisor = std::gcd(divisor, candidate.ways);
  }
  std::sort(candidates.begin(), candidates.end(),
            [](const Candidate& a, const Candidate& b) { return a.id < b.id; });
  std::string key(1, static_cast<char>(round));
  key.reserve(1 + 5 * candidates.size());
  for (Candidate& candidate : candidates) {
    if (divisor > 1) candidate.ways /= divisor;
    const std::uint64_t packed = std::uint64_t{candidate.ways} << 16 | candidate.id;
    for (int byte = 0; byte < 5; ++byte) key += static_cast<char>(packed >> (8 * byte));
  }
  return key;
}

const Belief& Beliefs::intern(int round, Candidates& candidates) {
  const std::string key = key_of(round, candidates);
  std::unique_ptr<Belief>& slot = beliefs_[key];
  if (slot) return *slot;
  slot = std::make_unique<Belief>();
  Belief& belief = *slot;
  belief.id = static_cast<std::uint32_t>(beliefs_.size());
  belief.round = round;
  double total = 0;
  for (const Candidate& candidate : candidates) total += candidate.ways;
  for (const Candidate& candidate : candidates) {
    belief.deals.push_back(candidate.splits);
    belief.ways.push_back(candidate.ways);
    belief.chances.push_back(static_cast<float>(candidate.ways / total));
  }
  bytes_ += 400 + 40 * belief.size();

  Candidates least;
  std::string least_key;
  for (const Recolouring& names : symmetries_) {
    Candidates renamed = candidates;
    for (std::size_t at = 0; at < renamed.size(); ++at) {
      renamed[at].splits = recoloured(renamed[at].splits, names);
      renamed[at].from = static_cast<Belief::Index>(at);
    }
    std::string renamed_key = key_of(round, renamed);
    if (!least.empty() && renamed_key >= least_key) continue;
    least = std::move(renamed);
    least_key = std::move(renamed_key);
  }
  belief.standard = least_key == key ? &belief : &intern(round, least);
  belief.in_standard.resize(belief.size());
  for (std::size_t at = 0; at < least.size(); ++at) {
    belief.in_standard[least[at].from] = static_cast<Belief::Index>(at);
  }
  return belief;
}

std::vector<std::pair<const Belief*, double>> Beliefs::openings(PlaceSet open) {
  std::map<int, std::pair<Candidates, double>> classes;
  for (const Deal& deal : all_deals()) {
    int seen = 0;
    for (const Place place : kPlaces) {
      if (!open.contains(place)) continue;
      seen = seen * split_count(kRounds) + split_id(deal.splits.items[index(place)]);
    }
    classes[seen].first.push_back({deal.splits.items, ways_of(deal)});
    classes[seen].second += deal.chance;
  }
  const std::lock_guard lock(mutex_);
  std::vector<std::pair<const Belief*, double>> found;
  found.reserve(classes.size());
  for (auto& [seen, each] : classes) found.emplace_back(&intern(0, each.first), each.second);
  return found;
}

const Belief& Beliefs::at(const SeatView& view, SeatSet known, int round) {
  const Table& table = view.table;
  const auto tricks = table.tricks().first(round);
  Splits played{};
  std::array<ColourSet, kSeatCount> lacks{};
  std::array<std::optional<Split>, kSeatCount> seen{};
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Seat seat = after(leader_of(table, round), turn);
    for (const Trick& trick : tricks) {
      const Colour colour = trick.by(seat).monkey.colour;
      const auto followed = seat == trick.leader ? std::nullopt : std::optional(trick.led());
      played[turn].add(colour);
      lacks[turn] = lacks[turn] | plays_.ruled_out(colour, followed);
    }
    if (known.contains(seat))
      seen[turn] = view.hands[seat].split() + table.played(seat) - played[turn];
  }
  Candidates candidates;
  for (const Deal& deal : all_deals()) {
    // The shuffle treats the seats alike, so a deal's order can stand for the order of play.
    Splits left{};
    bool possible = true;
    for (int turn = 0; possible && turn < kSeatCount; ++turn) {
      left[turn] = deal.splits.items[turn] - played[turn];
      possible = deal.splits.items[turn].covers(played[turn]) &&
                 (left[turn].present() & lacks[turn]).empty() &&
                 seen[turn].value_or(left[turn]) == left[turn];
    }
    if (possible) candidates.push_back({left, ways_of(deal)});
  }
  const std::lock_guard lock(mutex_);
  return intern(round, candidates);
}

const Belief::Workings& Beliefs::workings(const Belief& belief) {
  if (const auto* made = belief.workings.load(std::memory_order_acquire)) return *made;
  auto workings = std::make_unique<Belief::Workings>();
  for (std::size_t deal = 0; deal < belief.size(); ++deal) {
    workings->colourings.push_back(colourings_of(plays_, belief.deals[deal]));
    for (int turn = 0; turn < kSeatCount; ++turn) {
      const Split split = belief.deals[deal][turn];
      auto& groups = workings->groups[turn];
      auto group = std::find_if(groups.begin(), groups.end(),
                                [&](const Belief::Group& each) { return each.split == split; });
      if (group == groups.end()) group = groups.insert(group, {split});
      group->deals.push_back(static_cast<Belief::Index>(deal));
      workings->group_of[turn].push_back(static_cast<std::uint8_t>(group - groups.begin()));
    }
  }
  const std::lock_guard lock(mutex_);
  if (const auto* raced = belief.workings.load(std::memory_order_acquire)) return *raced;
  bytes_ += sizeof(Belief::Workings) + 400 + 100 * belief.size();
  belief.workings.store(workings.get(), std::memory_order_release);
  return *workings_.emplace_back(std::move(workings));
}

const Belief::Link& Beliefs::link(const Belief& belief, const Outline& outline, int winner) {
  const auto& colourings = workings(belief).colourings;
  auto& slot = belief.workings.load()->links[outline.colouring() * kSeatCount + winner];
  if (const auto* made = slot.load(std::memory_order_acquire)) return *made;

  Candidates candidates;
  for (std::size_t deal = 0; deal < belief.size(); ++deal) {
    if ((colourings[deal] >> outline.colouring() & 1) == 0) continue;
    candidates.push_back({after_trick(belief.deals[deal], outline.colours, winner),
                          belief.ways[deal], static_cast<Belief::Index>(deal)});
  }
  const std::lock_guard lock(mutex_);
  if (const auto* raced = slot.load(std::memory_order_acquire)) return *raced;
  Belief::Link& link = *links_.emplace_back(std::make_unique<Belief::Link>());
  link.child = &intern(belief.round + 1, candidates);
  for (const Candidate& candidate : candidates) link.from.push_back(candidate.from);
  bytes_ += 96 + 2 * candidates.size();
  slot.store(&link, std::memory_order_release);
  return link;
}

SeatSet public_hands(const Table& table) {
  SeatSet seats;
  for (const Seat seat : kSeats) {
    if (table.sight(kSpectator, seat) != Sight::nothing) seats.insert(seat);
  }
  return seats;
}

Seat leader_of(const Table& table, int round) {
  return round == 0 ? table.first() : table.tricks()[round - 1].winner;
}

}  // namespace sambiki
