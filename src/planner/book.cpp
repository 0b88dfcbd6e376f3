#include "planner/book.hpp"

#include <numeric>

#include "planner/talk.hpp"

namespace sambiki {
namespace {

/// How much of the shuffle's own weights stays in every belief.
constexpr float kOpenMind = 1e-3F;

}  // namespace

std::uint64_t Book::key(const Position& position, int leader) {
  return std::uint64_t{position.belief->id} << 32 | position.node << 4 |
         static_cast<unsigned>(position.bananas << 2 | leader);
}

const Book::Entry* Book::Chapter::find(const Position& position, int leader) const {
  const auto found = by_key.find(key(position, leader));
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
  leader_ = entry.leader;
  return {.weights = weights_.data(), .habits = &chapter.habits[entry.habits]};
}

TrickSearch BookReader::search(const Book::Entry& entry) {
  return {plan_.rules(), plan_.beliefs(), *this, arena_, entry.position, open(entry)};
}

Auction BookReader::auction(const Book::Opening& opening) {
  const Belief& belief = *opening.belief;
  const auto worth = [this, &belief](const Bids& bids) -> std::span<const float> {
    const Position start{&belief, plan_.rules().graph.start(bids), plan_.spendable()};
    if (const Book::Entry* entry = book_.chapters[0].find(start, 0)) {
      return {&book_.chapters[0].values[entry->deals], belief.size()};
    }
    std::vector<float>& values = unwritten_[Book::key(start, 0)];
    if (values.empty()) values = fallback_.values(start);
    return values;
  };
  return {belief, plan_.beliefs().workings(belief), plan_.rules().graph.scenario().bidders(), worth,
          opening.bid_habits};
}

void BookReader::fill(const Belief& belief, const Ending& ending, float* values) {
  const Belief::Link& link = plan_.beliefs().link(belief, ending.outline, ending.winner);
  const Book::Chapter& next = book_.chapters[belief.round + 1];
  const Book::Entry* entry =
      next.find({link.child, ending.node, ending.bananas}, (leader_ + ending.winner) % kSeatCount);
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
  const Position now = position_of(plan, view);
  BookReader reader(plan, book, table.round());
  if (table.phase() == Phase::bid) {
    for (const Book::Opening& opening : book.openings) {
      if (opening.belief == now.belief) return rate_bids(reader.auction(opening), view);
    }
    return std::nullopt;
  }
  int at_roll = now.bananas;
  for (const Seat seat : kSeats) at_roll += table.rerolls(seat);
  for (const SeenPlay& play : table.trick()) at_roll += play.trump ? 1 : 0;
  const Book::Entry* entry =
      book.chapters[table.round()].find({now.belief, now.node, std::min(at_roll, plan.spendable())},
                                        index(table.place(table.leader())));
  if (entry == nullptr) return std::nullopt;
  Insight insight = reader.open(*entry);
  insight.seen = seen_hands(view);
  insight.price = static_cast<float>(price);
  return rate_in_round(plan, reader, now, insight, view);
}

}  // namespace sambiki
