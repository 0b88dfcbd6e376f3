#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "notation/field.hpp"

namespace sambiki {

/// Refuses, in format 1, a key or a value that came with format 2. `what` is as it would be typed.
void require_format_2(const Field& field, std::string_view what, int format);

/// A key that came with format 2.
const Field* find_newer(const Fields& fields, std::string_view key, int format);

/// The items of a list that may not be longer than `most`.
std::vector<Field> items_up_to(const Field& list, std::size_t most);

/// Rounds, as people number them.
RoundSet read_rounds(const Field& field);

/// Reads one scenario's goals and tasks, and holds them all together to the limits.
class GoalReader {
 public:
  explicit GoalReader(int format) : format_(format) {}

  std::vector<Goal> goals(const Field& list) { return read_list(list, false); }
  std::vector<Task> tasks(const Field& list);

 private:
  std::vector<Goal> read_list(const Field& list, bool in_task);
  Goal read_goal(const Field& field, bool in_task);
  Goal read_alternative(const Field& field, bool in_task);
  Goal read_plain(const Field& field, const Fields& fields, bool in_task);

  int format_;
  std::size_t goals_ = 0;
  int ordered_ = 0;
};

}  // namespace sambiki
