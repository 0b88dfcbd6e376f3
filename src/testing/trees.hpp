#pragma once

#include <type_traits>

#include <nlohmann/json.hpp>

#include "notation/record.hpp"

// What the writers write, as trees that a test can compare and edit.

namespace sambiki {

template <class T>
Json as_tree(void (*write)(JsonWriter&, T), std::type_identity_t<T> value) {
  JsonWriter out;
  write(out, value);
  return out.tree();
}

inline Json record_to_json(const Record& record) { return as_tree(write_record, record); }
inline Json view_to_json(const SeenRecord& view) { return as_tree(write_view, view); }
inline Json move_to_json(const Move& move) { return as_tree(write_move, move); }

}  // namespace sambiki
