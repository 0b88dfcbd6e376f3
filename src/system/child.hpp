#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sambiki {

/// Another program, which answers each line with one. It gets no shell, and shares our standard
/// error. At the end its input is closed, and it is stopped if it does not then leave by itself.
class Child {
 public:
  enum class Fault : std::uint8_t {
    none,
    ended,     ///< It closed a stream, as it does when it exits.
    stalled,   ///< The time ran out.
    too_long,  ///< Its line passed `kLongestLine`.
    unasked,   ///< It wrote more than one line.
  };
  struct Answer {
    Fault fault = Fault::none;
    std::string line;
  };

  static constexpr std::size_t kLongestLine = 4096;

  /// The first word is the program, which is looked for in PATH. Null, with `errno` set, if it
  /// cannot be started.
  static std::unique_ptr<Child> start(const std::vector<std::string>& words);

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// After a fault it must not be asked again.
  Answer ask(std::string_view line, std::chrono::milliseconds patience);

 private:
  struct Handles;
  using Deadline = std::chrono::steady_clock::time_point;

  /// How long a sound program may take to leave.
  static constexpr std::chrono::milliseconds kGrace{2000};

  explicit Child(std::unique_ptr<Handles> handles);

  Fault send(std::string_view bytes, Deadline deadline);
  /// Adds at least one byte to `bytes`.
  Fault receive(std::string& bytes, Deadline deadline);

  std::unique_ptr<Handles> handles_;
  bool sound_ = true;
};

}  // namespace sambiki
