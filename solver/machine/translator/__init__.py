"""Turns kernels into LLVM's assembly language, as text. Either engine's machine code is made from that."""
