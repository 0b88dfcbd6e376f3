#pragma once

#include <vector>

#include "planner/book.hpp"

namespace sambiki {

/// Writes a `Book` pass by pass. Each pass plays the last policy forwards, moves the seats' beliefs
/// part of the way to what it does, and works the best policy for those beliefs backwards.
class BookAuthor {
 public:
  /// The plan must outlive it, and its book. `effort` scales the work, from 0 to 1.
  BookAuthor(const Plan& plan, double effort);

  /// A book knows of no pass and no tells, and needs one plan for all the ways to share out tasks.
  static bool suits(const Plan& plan);

  bool done() const { return progress() >= 1; }
  double progress() const;
  void write_pass(const Parallel& parallel);

  /// The best book of all the passes.
  Book finish() && { return std::move(best_); }

 private:
  struct Arrivals;

  template <class Work>
  void in_batches(const Parallel& parallel, int round, Work work);
  void list_openings();
  void look_back(const Parallel& parallel);
  void look_ahead(const Parallel& parallel);
  std::vector<Arrivals> open();
  void follow(BookReader& reader, Book::Chapter& chapter, const Book::Entry& entry,
              const float* reached, Arrivals& onward);
  std::vector<float> admit(Book::Chapter& chapter, const std::vector<Arrivals>& arrivals);
  void write(Book::Chapter& chapter, Book::Entry entry);

  const Plan& plan_;
  double effort_;
  Book book_;
  Book best_;
  int passes_ = 0;
  double work_ = 0;
};

}  // namespace sambiki
