// The lines of a STEP file's data section (ISO 10303-21), numbered from 1.
#pragma once

#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace bridge {

// An entity that has been written.
struct Ref {
  int number = 0;
};

class Entities {
 public:
  // Writes the pieces one after another: text as it is, and other values as STEP spells them.
  template <class... Pieces>
  Ref add(const Pieces&... pieces) {
    put(Ref{++count_});
    text_ += " = ";
    (put(pieces), ...);
    text_ += ";\n";
    return {count_};
  }

  int count() const { return count_; }
  const std::string& text() const { return text_; }

 private:
  // Some readers have a limit on the length of a line.
  static constexpr size_t kItemsInLine = 10;

  void put(const char* text) { text_ += text; }
  void put(bool flag) { text_ += flag ? ".T." : ".F."; }
  void put(int whole) { text_ += digitsOf(whole); }

  void put(Ref entity) {
    text_ += '#';
    put(entity.number);
  }

  // A real needs its point, and a capital E.
  void put(double real) {
    if (!std::isfinite(real)) throw std::runtime_error("a shape has a number that is not finite");
    const std::string_view digits = digitsOf(real + 0.0);
    const size_t exponent = digits.find('e');
    text_ += digits.substr(0, exponent);
    if (digits.find('.') == digits.npos) text_ += '.';
    if (exponent != digits.npos) (text_ += 'E') += digits.substr(exponent + 1);
  }

  template <class Item>
  void put(const std::vector<Item>& items) {
    text_ += '(';
    for (size_t i = 0; i < items.size(); i++) {
      if (i > 0) text_ += i % kItemsInLine == 0 ? ",\n" : ",";
      put(items[i]);
    }
    text_ += ')';
  }

  template <class Number>
  std::string_view digitsOf(Number number) {
    return {digits_, std::to_chars(digits_, std::end(digits_), number).ptr};
  }

  std::string text_;
  int count_ = 0;
  char digits_[32];
};

}  // namespace bridge
