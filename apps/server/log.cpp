#include "server/log.hpp"

#include <cstdio>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <unistd.h>

#include "server/native_platform.hpp"

namespace sambiki {

void Log::info(std::string_view event, std::initializer_list<Field> fields) {
  write("info", event, fields);
}

void Log::warn(std::string_view event, std::initializer_list<Field> fields) {
  if (warnings_.take(std::string(event), system_time())) write("warn", event, fields);
}

void Log::write(std::string_view level, std::string_view event,
                std::initializer_list<Field> fields) {
  const auto now = system_time().count();
  nlohmann::ordered_json line{
      {"time", fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(now / 1000), now % 1000)},
      {"level", level},
      {"event", event}};
  for (const Field& field : fields) {
    std::visit([&](auto value) { line[std::string(field.first)] = value; }, field.second);
  }
  sink_(line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void write_to_stderr(const std::string& line) {
  pollfd output{.fd = STDERR_FILENO, .events = POLLOUT, .revents = 0};
  if (poll(&output, 1, 0) == 1) std::fputs(line.c_str(), stderr);
}

}  // namespace sambiki
