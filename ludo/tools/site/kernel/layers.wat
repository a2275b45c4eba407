;; The layers of a network in 128-bit SIMD, and the built-ins that the translated functions call.
;; ludo/ai/kernel.py lays out the memory. A name in braces is a constant of ludo/ai/network.py.

(import "at" "memory" (memory 1))
(import "at" "row_size" (global $row_size i32)) ;; in bytes; the rest are addresses
(import "at" "weights" (global $weights i32))
(import "at" "upper" (global $upper i32))
(import "at" "sums" (global $sums i32))
(import "at" "scores" (global $scores i32))
(import "at" "chances" (global $chances i32))
(import "at" "scene" (global $scene i32))
(import "at" "seats" (global $seats i32))
(import "at" "sides" (global $sides i32))
(import "at" "halving" (global $halving i32))
(import "at" "position" (global $position i32))

(func (export "evaluate") (local $at i32) (local $end i32) (local $seat i32)
  (call $fill_rows
    (i64.extend_i32_u (global.get $sums))
    (i64.extend_i32_u (global.get $scene))
    (i64.extend_i32_u (global.get $position)))
  (local.set $at (global.get $seats))
  (local.set $end (i32.wrap_i64 (call $end (i64.extend_i32_u (local.get $at)))))
  (loop $seats
    (local.set $seat (i32.shl (i32.load (local.get $at)) (i32.const 2)))
    (i64.store32
      (i32.add (global.get $scores) (local.get $seat))
      (call $score (i32.load (i32.add (global.get $sums) (local.get $seat)))))
    (br_if $seats
      (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))
  (call $fill_chances
    (i64.extend_i32_u (global.get $chances))
    (i64.extend_i32_u (global.get $scores))
    (i64.extend_i32_u (global.get $seats))
    (i64.extend_i32_u (global.get $sides))
    (i64.extend_i32_u (global.get $halving))))

;; Where Python notes a row in a seat's list, this adds the row to that seat's sum.
(func $append (param $sum i64) (param $row i64) (local $to i32) (local $from i32) (local $end i32)
  (local.set $to (i32.wrap_i64 (local.get $sum)))
  (local.set $end (i32.add (local.get $to) (global.get $row_size)))
  (local.set $from
    (i32.add (global.get $weights) (i32.mul (i32.wrap_i64 (local.get $row)) (global.get $row_size))))
  (loop $lanes
    (v128.store (local.get $to)
      (i16x8.add
        (v128.load (local.get $to))
        (i16x8.sub (v128.load (local.get $from)) (i16x8.splat (i32.const {OFFSET})))))
    (local.set $from (i32.add (local.get $from) (i32.const 16)))
    (br_if $lanes
      (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $end)))))

;; The upper layers on one seat's sum, which is left at zero for the next position. Each pass takes
;; 8 hidden units: their biases, their weights for two inputs at a time, and their outputs.
(func $score (param $sum i32) (result i64)
  (local $at i32) (local $end i32) (local $weight i32) (local $done i32)
  (local $pair v128) (local $low v128) (local $high v128) (local $total v128)
  (local.set $weight (global.get $upper))
  (local.set $end (i32.add (local.get $sum) (global.get $row_size)))
  (loop $units
    (local.set $low (v128.load (local.get $weight)))
    (local.set $high (v128.load offset=16 (local.get $weight)))
    (local.set $at (local.get $sum))
    (loop $inputs
      (local.set $weight (i32.add (local.get $weight) (i32.const 32)))
      (local.set $pair (i16x8.max_s (v128.load32_splat (local.get $at)) (v128.const i64x2 0 0)))
      (local.set $low (i32x4.add (local.get $low)
        (i32x4.dot_i16x8_s (local.get $pair) (v128.load (local.get $weight)))))
      (local.set $high (i32x4.add (local.get $high)
        (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=16 (local.get $weight)))))
      (br_if $inputs
        (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))
    (local.set $total (i64x2.add (local.get $total) (i64x2.add
      (call $output (local.get $low) (v128.load offset=32 (local.get $weight)))
      (call $output (local.get $high) (v128.load offset=48 (local.get $weight))))))
    (local.set $weight (i32.add (local.get $weight) (i32.const 64)))
    (br_if $units
      (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 8))) (i32.const {HIDDEN}))))
  (memory.fill (local.get $sum) (i32.const 0) (global.get $row_size))
  (i64.shr_s
    (i64.add (i64x2.extract_lane 0 (local.get $total)) (i64x2.extract_lane 1 (local.get $total)))
    (i64.const {SUM_BITS})))

(func $output (param $units v128) (param $weights v128) (result v128)
  (local.set $units (i32x4.max_s (local.get $units) (v128.const i64x2 0 0)))
  (i64x2.add
    (i64x2.extmul_low_i32x4_s (local.get $units) (local.get $weights))
    (i64x2.extmul_high_i32x4_s (local.get $units) (local.get $weights))))

(func $len (param $items i64) (result i64)
  (i64.load32_s (i32.sub (i32.wrap_i64 (local.get $items)) (i32.const 4))))

(func $end (param $items i64) (result i64)
  (i64.add (local.get $items) (i64.shl (call $len (local.get $items)) (i64.const 2))))

(func $min (param $a i64) (param $b i64) (result i64)
  (select (local.get $a) (local.get $b) (i64.lt_s (local.get $a) (local.get $b))))

;; The rest give Python's result or trap. The numbers of translated code are within 2^62 of zero.
(func $require (param $true i32)
  (if (i32.eqz (local.get $true)) (then unreachable)))

(func $place (param $items i64) (param $index i64) (result i32)
  (if (i64.ge_u (local.get $index) (call $len (local.get $items))) (then unreachable))
  (i32.wrap_i64 (i64.add (local.get $items) (i64.shl (local.get $index) (i64.const 2)))))

(func $item (param $items i64) (param $index i64) (result i64)
  (i64.load32_s (call $place (local.get $items) (local.get $index))))

(func $set_item (param $items i64) (param $index i64) (param $value i64)
  (call $require (i64.eq (local.get $value) (i64.extend_i32_s (i32.wrap_i64 (local.get $value)))))
  (i64.store32 (call $place (local.get $items) (local.get $index)) (local.get $value)))

(func $fitting (param $n i64) (result i64)
  (if (i64.lt_s (i64.add (local.get $n) (i64.const 0x4000000000000000)) (i64.const 1))
    (then unreachable))
  (local.get $n))

(func $multiply (param $a i64) (param $b i64) (result i64)
  (call $require (f64.lt
    (f64.abs (f64.mul (f64.convert_i64_s (local.get $a)) (f64.convert_i64_s (local.get $b))))
    (f64.const 0x1p61)))
  (i64.mul (local.get $a) (local.get $b)))

(func $natural (param $n i64) (result i64)
  (call $require (i64.ge_s (local.get $n) (i64.const 0)))
  (local.get $n))

(func $count (param $items i64) (param $value i64) (result i64) (local $at i32) (local $found i32)
  (local.set $at (i32.wrap_i64 (call $end (local.get $items))))
  (loop $next (if (i32.gt_u (local.get $at) (i32.wrap_i64 (local.get $items))) (then
    (local.set $at (i32.sub (local.get $at) (i32.const 4)))
    (local.set $found
      (i32.add (local.get $found) (i64.eq (i64.load32_s (local.get $at)) (local.get $value))))
    (br $next))))
  (i64.extend_i32_u (local.get $found)))

(func $index (param $items i64) (param $value i64) (result i64) (local $index i64)
  (loop $next (if (i64.ne (call $item (local.get $items) (local.get $index)) (local.get $value)) (then
    (local.set $index (i64.add (local.get $index) (i64.const 1)))
    (br $next))))
  (local.get $index))
