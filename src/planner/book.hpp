#pragma once

#include <map>
#include <optional>
#include <vector>

#include "planner/advice.hpp"

namespace sambiki {

/// What the seats remember of how a game came to its position. Each game's past may have had its
/// own conventions, so the more pasts are kept apart the more a play can tell.
struct Past {
  int leader = 0;  ///< A `Place`.
  /// The colours and the winner of each trick, as the digits of one number, or 0 once forgotten.
  std::uint32_t tricks = 0;

  Past after(int round, const Outline& outline, int winner) const;
};

/// A joint plan that three seats agree before the deal. For each position in it, the seats believe
/// each deal as often as their own play brings it there, so a play comes to tell the others about
/// the hand that made it. Positions that are seldom reached are left to the `Plan`.
struct Book {
  using Key = std::pair<std::uint64_t, std::uint32_t>;

  struct Entry {
    PublicPosition position;
    Past past;
    std::size_t deals = 0;   ///< Where its numbers start in each of its chapter's lists by deal,
    std::size_t habits = 0;  ///< and in the habits.
  };

  /// The positions of one round.
  struct Chapter {
    std::vector<Entry> entries;
    boost::unordered_flat_map<Key, std::uint32_t> by_key;
    std::vector<float> reach;  ///< Averaged over the passes so far.
    std::vector<float> values;
    std::vector<Lanes> habits;

    const Entry* find(const PublicPosition& position, const Past& past) const;
  };

  /// Where the bidding starts.
  struct Opening {
    const Belief* belief = nullptr;
    Takers takers;
    std::vector<float> reach;  ///< How often each deal comes to it.
    std::vector<float> bid_habits{};
  };

  static Key key(const PublicPosition& position, const Past& past);
  std::size_t bytes() const;

  std::vector<Opening> openings;
  std::array<Chapter, kRounds> chapters;
  /// The chance of winning before the deal, with no use made of talk or of open poses.
  double chance = 0;
};

/// One thread's way to search the positions of one round by a book.
class BookReader final : public Future {
 public:
  BookReader(const Plan& plan, const Book& book, int round)
      : plan_(plan), book_(book), fallback_(plan, round, {}) {}

  /// Turns to an entry, and gives what the seats believe there. It holds until the next call.
  Insight open(const Book::Entry& entry);
  TrickSearch search(const Book::Entry& entry);
  Auction auction(const Book::Opening& opening);

  void fill(const Belief& belief, const Ending& ending, float* values) override;

 private:
  const Plan& plan_;
  const Book& book_;
  Plan::Reader fallback_;
  Arena arena_;
  std::vector<float> weights_;
  std::map<Book::Key, std::vector<float>> unwritten_;
  Past past_;
};

/// Every legal move of a view with its chance of winning, or nothing if the game is not in the
/// book.
std::optional<std::vector<RatedMove>> rate_by_book(const Plan& plan, const Book& book,
                                                   const SeatView& view, double price);

}  // namespace sambiki
