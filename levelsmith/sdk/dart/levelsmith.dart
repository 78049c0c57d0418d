/// Levelsmith's generator and solver. It only carries JSON to the core and back.
library;

import 'dart:convert';
import 'dart:ffi';
import 'dart:io';

typedef Json = Map<String, dynamic>;
typedef _Text = Pointer<Uint8>;
typedef _Core = Pointer<Void>;
typedef _OfOne = _Text Function(_Core, _Text);
typedef _OfTwo = _Text Function(_Core, _Text, _Text);

enum Fault { none, request, input, internal }

class LevelsmithException implements Exception {
  LevelsmithException(this.message, this.kind);

  final String message;
  final Fault kind;

  @override
  String toString() => 'LevelsmithException: $message';
}

/// A level is as in a pack. Each isolate needs a core of its own.
class Levelsmith {
  /// [library] is the shared library's path. By default it is found by name, or on iOS is linked into the app.
  Levelsmith({String? library}) : _library = _find(library) {
    _core = _library.lookupFunction<_Core Function(), _Core Function()>('levelsmith_open')();
    if (_core == nullptr) throw LevelsmithException('there is no memory for the core', Fault.internal);
  }

  final DynamicLibrary _library;
  late _Core _core;

  /// Level [n], from 0, of those that the settings and the seed give.
  Json generate(Json settings, Object seed, [int n = 0]) {
    if (n != n.toSigned(32)) throw LevelsmithException('n: must fit in 32 bits, not $n', Fault.input);
    final call = _library
        .lookupFunction<_Text Function(_Core, _Text, _Text, Int32), _Text Function(_Core, _Text, _Text, int)>(
          'levelsmith_generate',
        );
    return _call([jsonEncode(settings), '$seed'], (texts) => call(_core, texts[0], texts[1], n));
  }

  /// The level with its id, solution and scores.
  Json solve(Json level) => _ofOne('solve', level);

  /// Whether the level has one solution, and if not, where it goes wrong.
  Json check(Json level) => _ofOne('check', level);

  /// The cheapest way from a position to one more digit.
  Json hint(Json level, {List<int>? entries, List<String>? marks, String? checking}) =>
      _ofTwo('hint', level, {'entries': entries, 'marks': marks, 'checking': checking});

  /// What the rules alone say of a position. It is quick enough for every tap.
  Json review(Json level, {List<int>? entries, int? cell}) =>
      _ofTwo('review', level, {'entries': entries, 'cell': cell});

  /// Use another wording, model or rules in place of what was built in.
  void configure(Json options) => _ofOne('configure', options);

  void close() {
    _library.lookupFunction<Void Function(_Core), void Function(_Core)>('levelsmith_close')(_core);
    _core = nullptr;
  }

  Json _ofOne(String name, Json value) {
    final call = _library.lookupFunction<_OfOne, _OfOne>('levelsmith_$name');
    return _call([jsonEncode(value)], (texts) => call(_core, texts[0]));
  }

  Json _ofTwo(String name, Json value, Json other) {
    final call = _library.lookupFunction<_OfTwo, _OfTwo>('levelsmith_$name');
    return _call([jsonEncode(value), jsonEncode(other)], (texts) => call(_core, texts[0], texts[1]));
  }

  Json _call(List<String> arguments, _Text Function(List<_Text>) call) {
    if (arguments.any((text) => text.contains('\x00'))) {
      throw LevelsmithException('text cannot hold NUL', Fault.input);
    }
    final texts = arguments.map(_toNative).toList();
    final answer = call(texts);
    texts.forEach(_system.lookupFunction<Void Function(_Text), void Function(_Text)>('free'));
    if (answer != nullptr) return jsonDecode(_fromNative(answer)) as Json;
    final error = _library.lookupFunction<_Text Function(_Core), _Text Function(_Core)>('levelsmith_error');
    final kind = _library.lookupFunction<Int32 Function(_Core), int Function(_Core)>('levelsmith_error_kind');
    throw LevelsmithException(_fromNative(error(_core)), Fault.values[kind(_core)]);
  }

  // The C library does what package:ffi would, so this file needs no package.
  static final _system = Platform.isWindows ? DynamicLibrary.open('ucrtbase.dll') : DynamicLibrary.process();

  static _Text _toNative(String text) {
    final bytes = utf8.encode('$text\x00');
    final copy = _system.lookupFunction<_Text Function(Size), _Text Function(int)>('malloc')(bytes.length);
    return copy..asTypedList(bytes.length).setAll(0, bytes);
  }

  static String _fromNative(_Text text) =>
      utf8.decode(text.asTypedList(_system.lookupFunction<Size Function(_Text), int Function(_Text)>('strlen')(text)));

  static DynamicLibrary _find(String? path) {
    if (path != null) return DynamicLibrary.open(path);
    if (Platform.isIOS) return DynamicLibrary.process();
    if (Platform.isWindows) return DynamicLibrary.open('levelsmith.dll');
    return DynamicLibrary.open(Platform.isMacOS ? 'liblevelsmith.dylib' : 'liblevelsmith.so');
  }
}
