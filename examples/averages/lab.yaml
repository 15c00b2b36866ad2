version: 1
title: Averages
forbid: { averages: [statistics] }
