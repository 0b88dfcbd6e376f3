#include "planner/book_author.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "planner/prelude.hpp"

namespace sambiki {
namespace {

constexpr int kMostPasses = 20;
/// How much of each pass goes into what the seats believe.
constexpr float kLearningRate = 0.35F;
/// A position joins the book once it is reached in this share of games.
constexpr float kLeastReach = 2e-6F;
/// At full effort, the most deals that the positions of one round may hold, and that all passes may
/// search.
constexpr double kMostDealsInRound = 100'000;
constexpr double kMostWork = 8'000'000;
/// Searches share scratch memory in batches.
constexpr std::size_t kBatch = 64;

}  // namespace

/// How often each deal comes to some positions.
struct BookAuthor::Arrivals {
  std::vector<Book::Entry> entries;
  std::vector<float> reach;

  float* add(const PublicPosition& position, const Past& past) {
    entries.push_back({position, past, reach.size()});
    reach.resize(reach.size() + position.belief->size());
    return &reach[entries.back().deals];
  }
};

template <class Work>
void BookAuthor::in_batches(const Parallel& parallel, int round, Work work) {
  const Book::Chapter& chapter = book_.chapters[round];
  work_ += static_cast<double>(chapter.reach.size());
  parallel(chapter.entries.size() / kBatch + 1, [&](std::size_t batch) {
    BookReader reader(plan_, book_, round);
    const std::size_t end = std::min(chapter.entries.size(), (batch + 1) * kBatch);
    for (std::size_t at = batch * kBatch; at < end; ++at) work(reader, batch, chapter.entries[at]);
  });
}

std::vector<BookAuthor::Arrivals> BookAuthor::open() {
  Arrivals arrivals;
  BookReader reader(plan_, book_, 0);
  for (Book::Opening& opening : book_.openings) {
    const Auction auction = reader.auction(opening);
    const std::vector<Bids> bids = auction.results().bids;
    std::map<Node, std::vector<std::size_t>> deals_by_start;
    for (std::size_t deal = 0; deal < bids.size(); ++deal) {
      deals_by_start[plan_.rules().graph.start(opening.takers, bids[deal])].push_back(deal);
    }
    for (const auto& [start, deals] : deals_by_start) {
      if (start < kFirstOpenNode) continue;
      float* reach = arrivals.add({opening.belief, start, plan_.spendable()}, {});
      for (const std::size_t deal : deals) reach[deal] = opening.reach[deal];
    }
    opening.bid_habits = auction.learn(kLearningRate);
  }
  return {arrivals};
}

void BookAuthor::follow(BookReader& reader, Book::Chapter& chapter, const Book::Entry& entry,
                        const float* reached, Arrivals& onward) {
  const Belief& belief = *entry.position.belief;
  if (std::any_of(reached, reached + belief.size(), [](float reach) { return reach > 0; })) {
    TrickSearch search = reader.search(entry);
    search.flow(reached, [&](const Ending& ending, const float* by_deal) {
      const auto some = [](float reach) { return reach > 0; };
      if (ending.node < kFirstOpenNode || std::none_of(by_deal, by_deal + belief.size(), some))
        return;
      const Belief::Link& link = plan_.beliefs().link(belief, ending.outline, ending.winner);
      float* reach = onward.add({link.child, ending.node, ending.bananas},
                                entry.past.after(belief.round, ending.outline, ending.winner));
      for (const std::size_t deal : link.from) *reach++ = by_deal[deal];
    });
    search.learn(&chapter.habits[entry.habits], kLearningRate);
  }
  float* reach = &chapter.reach[entry.deals];
  for (std::size_t deal = 0; deal < belief.size(); ++deal) {
    reach[deal] += kLearningRate * (reached[deal] - reach[deal]);
  }
}

/// Adds the most reached of the new positions, and gives this pass's reach of all.
std::vector<float> BookAuthor::admit(Book::Chapter& chapter,
                                     const std::vector<Arrivals>& arrivals) {
  std::vector<float> reached(chapter.reach.size());
  Arrivals fresh;
  boost::unordered_flat_map<Book::Key, std::size_t> fresh_at;
  for (const Arrivals& batch : arrivals) {
    for (const Book::Entry& come : batch.entries) {
      const Book::Entry* known = chapter.find(come.position, come.past);
      float* sums = known != nullptr ? &reached[known->deals] : nullptr;
      if (known == nullptr) {
        const auto [at, added] =
            fresh_at.try_emplace(Book::key(come.position, come.past), fresh.reach.size());
        sums = added ? fresh.add(come.position, come.past) : &fresh.reach[at->second];
      }
      for (std::size_t deal = 0; deal < come.position.belief->size(); ++deal) {
        sums[deal] += batch.reach[come.deals + deal];
      }
    }
  }

  std::vector<std::pair<float, const Book::Entry*>> ranked;
  for (const Book::Entry& entry : fresh.entries) {
    // With one deal left there is nothing to tell.
    if (entry.position.belief->size() == 1 && plan_.rules().graph.scenario().table.box.empty())
      continue;
    const float* reach = &fresh.reach[entry.deals];
    ranked.emplace_back(-std::accumulate(reach, reach + entry.position.belief->size(), 0.0F),
                        &entry);
  }
  std::sort(ranked.begin(), ranked.end());
  for (const auto& [minus_reach, entry] : ranked) {
    if (-minus_reach < kLeastReach ||
        static_cast<double>(chapter.reach.size()) > kMostDealsInRound * std::sqrt(effort_))
      break;
    write(chapter, *entry);
    const float* reach = &fresh.reach[entry->deals];
    reached.insert(reached.end(), reach, reach + entry->position.belief->size());
  }
  return reached;
}

/// A new entry starts with the plan's own beliefs.
void BookAuthor::write(Book::Chapter& chapter, Book::Entry entry) {
  const Belief& belief = *entry.position.belief;
  entry.deals = chapter.reach.size();
  entry.habits = chapter.habits.size();
  chapter.by_key[Book::key(entry.position, entry.past)] =
      static_cast<std::uint32_t>(chapter.entries.size());
  chapter.entries.push_back(entry);
  chapter.reach.resize(entry.deals + belief.size());
  chapter.values.resize(entry.deals + belief.size());
  const HabitLayout layout(plan_.beliefs().workings(belief), plan_.rules().menus);
  chapter.habits.resize(entry.habits + layout.size());
  layout.start(plan_.rules().odds, &chapter.habits[entry.habits]);
}

/// Values every position by what the seats now believe, last round first.
void BookAuthor::look_back(const Parallel& parallel) {
  for (int round = kRounds - 1; round >= 0; --round) {
    Book::Chapter& chapter = book_.chapters[round];
    in_batches(parallel, round,
               [&](BookReader& reader, std::size_t /*batch*/, const Book::Entry& entry) {
                 reader.search(entry).values(&chapter.values[entry.deals]);
               });
  }
  book_.chance = 0;
  BookReader reader(plan_, book_, 0);
  for (const Book::Opening& opening : book_.openings) {
    const auto values = reader.auction(opening).results().values;
    book_.chance += std::inner_product(values.begin(), values.end(), opening.reach.begin(), 0.0);
  }
}

/// Plays that policy forwards, and moves the beliefs towards what it does.
void BookAuthor::look_ahead(const Parallel& parallel) {
  std::vector<Arrivals> arrivals = open();
  for (int round = 0; round < kRounds; ++round) {
    Book::Chapter& chapter = book_.chapters[round];
    const std::vector<float> reached = admit(chapter, arrivals);
    arrivals.assign(chapter.entries.size() / kBatch + 1, {});
    in_batches(parallel, round,
               [&](BookReader& reader, std::size_t batch, const Book::Entry& entry) {
                 follow(reader, chapter, entry, &reached[entry.deals], arrivals[batch]);
               });
  }
}

BookAuthor::BookAuthor(const Plan& plan, double effort) : plan_(plan), effort_(effort) {}

/// The draft is the plan's, and the book starts wherever that can end.
void BookAuthor::list_openings() {
  const Scenario& scenario = plan_.rules().graph.scenario();
  const PlaceSet open = scenario.table.open | scenario.table.open_colours;
  for (const auto& [belief, chance] : plan_.beliefs().openings(open)) {
    std::optional<Drafting> drafting;
    if (!scenario.tasks.empty()) drafting.emplace(drafting_of(plan_, *belief, {}, Seat::zero));
    for (const Takers& takers : all_drafts(static_cast<int>(scenario.tasks.size()))) {
      std::vector<float> reach = drafting ? drafting->reach(takers, Place::first, 0)
                                          : std::vector<float>(belief->size(), 1);
      if (*std::max_element(reach.begin(), reach.end()) == 0) continue;
      for (std::size_t deal = 0; deal < reach.size(); ++deal) {
        reach[deal] *= static_cast<float>(chance) * belief->chances[deal];
      }
      book_.openings.push_back({belief, takers, std::move(reach)});
    }
  }
}

bool BookAuthor::suits(const Plan& plan) {
  const Scenario& scenario = plan.rules().graph.scenario();
  return !scenario.table.pass && scenario.table.tells == 0 &&
         (scenario.tasks.empty() || plan.exact());
}

double BookAuthor::progress() const {
  if (passes_ == 0) return 0;
  return std::min(
      1.0, std::max(static_cast<double>(passes_) / kMostPasses, work_ / kMostWork) / effort_);
}

void BookAuthor::write_pass(const Parallel& parallel) {
  if (book_.openings.empty()) list_openings();
  look_ahead(parallel);
  look_back(parallel);
  if (passes_++ == 0 || book_.chance > best_.chance) best_ = book_;
}

}  // namespace sambiki
