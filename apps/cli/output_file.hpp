#pragma once

#include <fstream>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// A file that a command writes afresh. Every failure names the path and the cause.
class OutputFile {
 public:
  static Result<OutputFile> create(std::string path);

  /// What it is given has left the process when it returns.
  Result<void> write(std::string_view text);

 private:
  explicit OutputFile(std::string path);
  Result<void> check() const;

  std::string path_;
  std::ofstream stream_;
};

}  // namespace sambiki
