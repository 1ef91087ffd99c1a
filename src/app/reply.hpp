#pragma once

#include <span>
#include <string_view>

// Builds the JavaScript value that an ABI function answers with, which the page then reads as `core.reply`.
// Each value joins the innermost open Array or Object, under `key` in an Object. Outside any, it is the answer.
namespace squall::app::reply {

void number(std::string_view key, double value);
void number(std::string_view key, double value, int decimals);
void numbers(std::string_view key, std::span<const float> values, int decimals);
void boolean(std::string_view key, bool value);
void text(std::string_view key, std::string_view value);

// Open from its construction to the end of its scope.
class Collection {
 public:
  Collection(const Collection&) = delete;
  Collection& operator=(const Collection&) = delete;
  ~Collection();

 protected:
  Collection(std::string_view key, bool isArray);
};

struct Array : Collection {
  explicit Array(std::string_view key = {}) : Collection{key, true} {}
};

struct Object : Collection {
  explicit Object(std::string_view key = {}) : Collection{key, false} {}
};

}  // namespace squall::app::reply
