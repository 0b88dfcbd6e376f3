#include "planner/book.hpp"

#include <algorithm>
#include <numeric>

#include "planner/talk.hpp"

namespace sambiki {
namespace {

/// How much of the shuffle's own weights stays in every belief.
constexpr float kOpenMind = 1e-3F;
/// For how many tricks a `Past` keeps their order. Each one more takes more entries.
constexpr int kRememberedTricks = 4;

Past past_of(const Table& table) {
  Past past;
  int round = 0;
  for (const Trick& trick : table.tricks()) {
    Outline outline;
    for (int turn = 0; turn < kSeatCount; ++turn)
      outline.colours[turn] = trick.plays[turn].monkey.colour;
    past = past.after(round++, outline, distance(trick.leader, trick.winner));
  }
  return past;
}

}  // namespace

Past Past::after(int round, const Outline& outline, int winner) const {
  const bool remembered = round < kRememberedTricks;
  const auto trick = static_cast<std::uint32_t>(outline.colouring() * kSeatCount + winner);
  return {(leader + winner) % kSeatCount,
          remembered ? tricks * Outline::kColourings * kSeatCount + trick : 0};
}

Book::Key Book::key(const PublicPosition& position, const Past& past) {
  return {std::uint64_t{position.belief->id} << 32 | position.node << 2 |
              static_cast<unsigned>(position.bananas),
          past.tricks << 2 | static_cast<unsigned>(past.leader)};
}

const Book::Entry* Book::Chapter::find(const PublicPosition& position, const Past& past) const {
  const auto found = by_key.find(key(position, past));
  return found == by_key.end() ? nullptr : &entries[found->second];
}

std::size_t Book::bytes() const {
  std::size_t sum = 0;
  for (const Chapter& chapter : chapters) {
    sum += chapter.entries.size() * (sizeof(Entry) + 24) +
           chapter.reach.size() * 2 * sizeof(float) + chapter.habits.size() * sizeof(Lanes);
  }
  return sum;
}

Insight BookReader::open(const Book::Entry& entry) {
  const Belief& belief = *entry.position.belief;
  const Book::Chapter& chapter = book_.chapters[belief.round];
  const float* reach = &chapter.reach[entry.deals];
  const float scale = 1 / (std::accumulate(reach, reach + belief.size(), 0.0F) + 1e-20F);
  weights_.resize(belief.size());
  for (std::size_t deal = 0; deal < belief.size(); ++deal) {
    weights_[deal] = reach[deal] * scale + kOpenMind * belief.chances[deal];
  }
  past_ = entry.past;
  return {.weights = weights_.data(), .habits = &chapter.habits[entry.habits]};
}

TrickSearch BookReader::search(const Book::Entry& entry) {
  return {plan_.rules(), plan_.beliefs(), *this, arena_, entry.position, open(entry)};
}

Auction BookReader::auction(const Book::Opening& opening) {
  const Belief& belief = *opening.belief;
  const auto worth = [this, &belief, &opening](const Bids& bids) -> std::span<const float> {
    const PublicPosition start{&belief, plan_.rules().graph.start(opening.takers, bids),
                               plan_.spendable()};
    if (const Book::Entry* entry = book_.chapters[0].find(start, {})) {
      return {&book_.chapters[0].values[entry->deals], belief.size()};
    }
    std::vector<float>& values = unwritten_[Book::key(start, {})];
    if (values.empty()) values = fallback_.values(start);
    return values;
  };
  const PlaceSet bidders = plan_.rules().graph.scenario().bidders(opening.takers);
  return {{belief, plan_.beliefs().workings(belief), opening.reach, bidders},
          worth,
          opening.bid_habits};
}

void BookReader::fill(const Belief& belief, const Ending& ending, float* values) {
  const Belief::Link& link = plan_.beliefs().link(belief, ending.outline, ending.winner);
  const Book::Chapter& next = book_.chapters[belief.round + 1];
  const Book::Entry* entry = next.find({link.child, ending.node, ending.bananas},
                                       past_.after(belief.round, ending.outline, ending.winner));
  if (entry == nullptr) {
    fallback_.fill(belief, ending, values);
    return;
  }
  for (std::size_t deal = 0; deal < link.from.size(); ++deal) {
    values[link.from[deal]] = next.values[entry->deals + deal];
  }
}

std::optional<std::vector<RatedMove>> rate_by_book(const Plan& plan, const Book& book,
                                                   const SeatView& view, double price) {
  const Table& table = view.table;
  if (table.phase() == Phase::draft) return std::nullopt;
  const Belief& belief = plan.beliefs().at(view, public_hands(table));
  BookReader reader(plan, book, table.round());
  if (table.phase() == Phase::bid) {
    for (const Book::Opening& opening : book.openings) {
      if (opening.belief != &belief || opening.takers != table.takers()) continue;
      return rate_bids(reader.auction(opening), opening.reach, view);
    }
    return std::nullopt;
  }
  const auto with = [&](int bananas) {
    return PublicPosition{&belief, plan.rules().graph.node_of(table),
                          std::min(bananas, plan.spendable())};
  };
  // A show's banana is spent before the book is opened.
  int at_roll = table.spendable_at(table.round());
  for (const Seat seat : kSeats) at_roll -= table.talk(seat) == Talked::showed ? 1 : 0;
  const Book::Entry* entry = book.chapters[table.round()].find(with(at_roll), past_of(table));
  if (entry == nullptr) return std::nullopt;
  Insight insight = reader.open(*entry);
  insight.seen = seen_hands(view);
  insight.price = static_cast<float>(price);
  return rate_in_round({plan,
                        reader,
                        with(table.spendable()),
                        insight,
                        {insight.weights, insight.weights + belief.size()}},
                       view);
}

}  // namespace sambiki
