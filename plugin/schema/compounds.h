#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "plugin/text/token.h"

namespace xppi {

/// Two pieces of a name that are also indexed as one term: letters and a number
/// ("IL2", "IL-2", "IL 2", "Ca(2+)"), or two hyphenated words ("H-Ras").
struct Compound {
  const Form* left = nullptr;
  const Form* right = nullptr;

  explicit operator bool() const { return left != nullptr; }
  bool is_numbered() const { return right->kind == TokenKind::digits; }
  std::string text() const { return left->folded + right->stem; }
};

/// The compound that the tokens start with, if any.
inline Compound compound_at(std::span<const Token> tokens) {
  if (tokens.size() < 2 || tokens[0].form->kind != TokenKind::letters) return {};
  const Form* left = tokens[0].form;
  const Token& next = tokens[1];
  if (next.form->kind == TokenKind::digits) return {left, next.form};
  if (next.form->kind == TokenKind::letters || tokens.size() < 3 || next.spaced) return {};
  const Token& last = tokens[2];
  const bool hyphen = next.form->kind == TokenKind::hyphen;
  const bool joined = last.form->kind == TokenKind::digits
                          ? hyphen || next.form->folded == "(" || next.form->folded == "_"
                          : hyphen && last.form->kind == TokenKind::letters && !last.spaced;
  return joined ? Compound{left, last.form} : Compound{};
}

}  // namespace xppi
