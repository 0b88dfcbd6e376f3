#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sambiki {

enum class System : std::uint8_t { gnu_linux, macos, windows };

System this_system();

/// Empty if it is not set.
std::string_view environment(const char* name);

/// The user's language as the system spells it, such as "pt_BR.UTF-8" or "pt-BR". May be empty.
std::string user_locale();

/// Fills `bytes` from the system's secure generator.
void secure_random(std::span<std::byte> bytes);

/// The cores that this process may run on: at least one.
int usable_cores();

/// Makes the calling thread give way to the others, by `niceness` on the Unix scale of 1 to 19.
void lower_thread_priority(int niceness);

/// Has large blocks go back to the system as they are freed. After it has seen one, glibc would
/// otherwise keep up to 64 MB for each thread, which not even `return_freed_memory` gets back.
void keep_heap_tight();

/// Hands the heap's free pages back, where the allocator would otherwise keep them.
void return_freed_memory();

/// Makes a closed pipe, or a file at its size limit, an error to the writer and not its end.
void survive_failed_writes();

/// Raises the limit on open files, often a mere 1,024, towards `wanted`. Returns the limit.
std::size_t allow_open_files(std::size_t wanted);

/// Does nothing where there is no desktop.
void open_browser(const std::string& url);

/// What the system itself knows of the user's language. `user_locale` asks the environment first.
std::string system_locale();

}  // namespace sambiki
