version: 1
title: "Sheet 1: numbers and lists"
forbid: { exercise4: [max, min, sorted, sort] }
